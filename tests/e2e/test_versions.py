"""Today's generator version by default, and the versions that stored files keep."""

import json
import re

from harness import ROOT, SECRET, Case, Server, files_of, run, run_json, scratch, write

PLAIN = {"count": 2, "preset": "beginner"}
SCORED = {**PLAIN, "difficulty": "2.."}


def pack(recipe, *flags, folder=None):
    """The version of each section, and what the command says."""
    folder = folder or scratch()
    said = run("pack --out", folder, "--recipe", write(scratch() / "r", recipe), *flags).stderr
    sections = json.loads((folder / "manifest.json").read_text())["request"]["sections"]
    return [section["generatorVersion"] for section in sections], said


class Defaults(Case):
    def test_the_seed_that_a_run_reports_gives_the_same_boards(self):
        for command in ("generate --preset evil", "classic --preset expert --click A1"):
            first = run(command, "--count 3 --format json")
            seed = re.search(r"seed: (\S+)", first.stderr)[1]
            self.assertEqual(
                run(command, "--count 3 --format json --seed", seed).stdout, first.stdout
            )
        command, first, again = "pack --preset expert --count 3 --out", scratch(), scratch()
        run(command, again, "--seed", re.search(r"seed (\S+)", run(command, first).stderr)[1])
        self.assertEqual(files_of(again), files_of(first))

    def test_a_request_with_a_seed_gets_version_3(self):
        spec = {"preset": "beginner"}
        with Server() as server:
            replies = [
                server.call("GenerateBoard", {**spec, "seed": "s"}),
                server.call("DealClassicBoard", {**spec, "seed": "s", "click": {}}),
                *server.call(
                    "GeneratePack", {"sections": [{"spec": spec, "count": 1}], "seed": "s"}
                ),
            ]
        self.assertEqual([reply["board"]["generatorVersion"] for reply in replies], [3] * 3)

    def test_every_example_names_its_version(self):
        for path in (ROOT / "examples").glob("*.json"):
            self.assertEqual(json.loads(path.read_text())["generatorVersion"], 3, path)


class Recipes(Case):
    def test_one_without_a_version_keeps_its_boards_and_is_told_how_to_move(self):
        recipe = {"seed": "s", "sections": [PLAIN, SCORED]}
        versions, said = pack(recipe)
        self.assertEqual(versions, [1, 2])
        moved = json.dumps(recipe).replace("{", "{" + said.splitlines()[-1], 1)
        versions, said = pack(moved)
        self.assertEqual(versions, [3, 3])
        self.assertNotIn("generatorVersion", said)

    def test_a_section_may_name_another_than_the_top(self):
        recipe = {"generatorVersion": 2, "sections": [PLAIN, {**PLAIN, "generatorVersion": 1}]}
        self.assertEqual(pack(recipe)[0], [2, 1])
        bad = write(scratch() / "r", {**recipe, "generatorVersion": 4})
        self.assert_refused(
            "r:1: generatorVersion: there is no", "pack --out", scratch(), "--recipe", bad
        )

    def test_one_without_a_seed_has_no_boards_to_keep(self):
        versions, said = pack({"sections": [PLAIN]})
        self.assertEqual(versions, [3])
        self.assertIn("again from their seed", said)

    def test_a_folder_keeps_its_version_with_or_without_its_seed(self):
        for first, then, version in [("--seed s", "", 1), ("", "--seed", 3)]:
            folder = scratch()
            _, said = pack({"sections": [PLAIN]}, first, folder=folder)
            flags = then and [then, re.search(r"seed (\S+)", said)[1]]
            self.assertEqual(pack({"sections": [PLAIN]}, flags, folder=folder)[0], [version])
            longer = pack({"sections": [PLAIN] * 2}, "--extend", flags, folder=folder)
            self.assertEqual(longer[0], [version] * 2)

    def test_a_folder_that_flags_began_keeps_its_version(self):
        command = "pack --preset beginner --count 9 --part-size 3 --seed s --out"
        whole, resumed = scratch(), scratch()
        run(command, whole, "--generator-version 1")
        run(command, resumed, "--generator-version 1 --shard 0/3")
        run(command, resumed)
        self.assertEqual(files_of(resumed), files_of(whole))


class Schedules(Case):
    def test_the_version_at_the_top_is_for_all_that_names_none(self):
        own = {"name": "own", "sizes": "9x9", "mines": 10}
        periods = [
            {"from": "2024-01-01", "densities": [own]},
            {"from": "2024-01-02", "densities": [own], "generatorVersion": 2},
            {"from": "2024-01-03", "densities": [own], "use": "ungraded"},
        ]
        export = "daily --from 2024-01-01 --to 2024-01-03 --archive none --secret-file"
        for top, versions in [({}, [1, 2, 1, 1]), ({"generatorVersion": 3}, [3, 2, 1, 3])]:
            file = write(scratch() / "schedule", {**top, "periods": periods})
            dailies = run_json(export, write(scratch() / "secret", SECRET), "--schedule", file)
            found = [daily["board"]["generatorVersion"] for daily in dailies]
            self.assertEqual(found[:2] + found[-2:], versions)

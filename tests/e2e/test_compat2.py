"""What came with generator version 2, which every later release must make and open too."""

import hashlib
import json
import shutil

from harness import ROOT, Case, Server, files_of, run, run_json, scratch
from test_compat import compile_protos, promises

V2 = ROOT / "tests/compat/v2"


def json_lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def broken_promises(release):
    """What the protos, routes and flags of that release had, and today's lack."""
    frozen = set(promises((release / "descriptors.pb").read_bytes()))
    broken = list(frozen - set(promises(compile_protos(ROOT / "api/proto"))))
    routes = json.loads((ROOT / "api/web/openapi.json").read_text())["paths"]
    for first, *rest in map(str.split, (release / "surface.txt").read_text().splitlines()):
        present = routes.get(first) or run(first, "--help").stdout.replace(",", " ").split()
        broken += [(first, word) for word in rest if word not in present]
    return broken


def expect_golden_boards(case, release, version=3):
    for line in (release / "golden.txt").read_text().splitlines():
        signature, *words = line.split()
        command = [str(ROOT / word) if word.startswith("tests/") else word for word in words]
        for path, threads in [("", 1), ("", 5), ("portable", 2)]:
            # CSV has the figures too.
            flags = f"--generator-version {version} --seed golden --format csv --threads {threads}"
            table = run(command, flags, env={"NOGUESS_SIMD": path}).stdout
            case.assertEqual(
                hashlib.sha256(table.encode()).hexdigest()[:16],
                signature,
                f"{line} on {path or 'the best path'}",
            )


class Version2(Case):
    def test_golden_boards_are_the_same_on_every_path_and_thread_count(self):
        expect_golden_boards(self, V2, version=2)

    def test_the_protos_routes_and_flags_stay(self):
        self.assertEqual(broken_promises(V2), [])

    def test_the_secret_and_schedule_give_the_same_dailies(self):
        files = ["--secret-file", V2 / "secret", "--schedule", V2 / "schedule.json"]
        made = run_json("daily --from 2024-02-28 --to 2024-03-01 --archive none", files)
        self.assertEqual(made, json_lines(V2 / "dailies.jsonl"))

    def test_the_archive_and_its_export_open_with_their_pin_and_name(self):
        copied, imported = scratch(), scratch()
        shutil.copy(V2 / "archive.sqlite", copied)
        run("archive import", V2 / "export.jsonl", "--data", imported)
        for data in (copied, imported):
            exported = run("archive export --game compat --data", data).stdout.splitlines()
            self.assertEqual(exported[1:-1], (V2 / "export.jsonl").read_text().splitlines())
            pins = run("pins --secret-file", V2 / "secret", "--data", data).stdout
            self.assertIn("2999-01-01", pins)

    def test_the_pack_verifies_and_its_recipe_makes_it_again(self):
        self.assertTrue(run_json("verify", V2 / "pack")[0]["sound"])
        for folder in (scratch(), shutil.copytree(V2 / "unfinished-pack", scratch() / "pack")):
            run("pack --part-size 4 --recipe", V2 / "recipe.json", "--out", folder)
            self.assertEqual(files_of(folder), files_of(V2 / "pack"))

    def test_the_access_file_gives_the_same_scopes(self):
        with Server("--access", V2 / "access.json") as server:
            self.assertEqual(server.fetch("/v1/schedule").json["scopes"], ["solve"])

"""What came with generator version 3, which every later release must make and open too."""

import json
import shutil

from harness import ROOT, Case, files_of, run, run_json, scratch
from test_compat2 import broken_promises, expect_golden_boards, json_lines

V3 = ROOT / "tests/compat/v3"
STORAGE = ["--secret-file", V3 / "secret", "--schedule", V3 / "schedule.json"]
# A later format may end otherwise.
EXPORTED = (V3 / "export.jsonl").read_text().splitlines()[:-1]


class Version3(Case):
    def test_golden_boards_are_the_same_on_every_path_and_thread_count(self):
        expect_golden_boards(self, V3)

    def test_the_protos_routes_and_flags_stay(self):
        self.assertEqual(broken_promises(V3), [])

    def test_a_schedule_that_names_no_version_gives_the_same_dailies(self):
        made = run_json("daily --from 2024-02-27 --to 2024-03-01 --archive none", STORAGE)
        self.assertEqual(made, json_lines(V3 / "dailies.jsonl"))

    def test_a_static_site_goes_on_with_the_recorded_schedule(self):
        site = shutil.copytree(V3 / "site", scratch() / "site")
        export = "daily --from 2024-02-29 --to 2024-02-29 --archive none --density hard"
        run(export, "--layout api --secret-file", V3 / "secret", "--out", site)
        made, stored = (
            {name: data and json.loads(data) for name, data in files_of(folder).items()}
            for folder in (site, V3 / "site")
        )
        self.assertLessEqual(stored.keys(), made.keys())
        for name in stored.keys() - {"v1/schedule"}:
            self.assertEqual(made[name], stored[name], name)

    def test_a_secret_gives_the_same_key_whatever_its_bytes(self):
        preview = "daily --preview --date 2024-03-01 --archive none --schedule paced --format code"
        for code, name in map(str.split, (V3 / "secrets.txt").read_text().splitlines()):
            made = run(preview, "--secret-file", V3 / "secrets" / name).stdout
            self.assertEqual(made.strip(), code, name)

    def test_the_archive_and_its_export_open_with_their_titles(self):
        copied, imported = scratch(), scratch()
        shutil.copy(V3 / "archive.sqlite", copied)
        run("archive import", V3 / "export.jsonl", "--data", imported)
        for data in (copied, imported):
            run("daily --date 2024-02-29 --density hard --data", data, STORAGE)
            exported = run("archive export --game compat --data", data).stdout
            self.assertEqual(exported.splitlines()[:-1], EXPORTED)

    def test_the_pack_verifies_and_its_recipe_makes_it_again(self):
        self.assertTrue(run_json("verify", V3 / "pack")[0]["sound"])
        for folder in (scratch(), shutil.copytree(V3 / "unfinished-pack", scratch() / "pack")):
            run("pack --part-size 4 --recipe", V3 / "recipe.json", "--out", folder)
            self.assertEqual(files_of(folder), files_of(V3 / "pack"))

    def test_share_codes_open(self):
        self.assertEqual(run("convert", V3 / "codes.txt").stdout, (V3 / "boards.txt").read_text())
        codes = run("convert --format code", V3 / "boards.txt").stdout
        self.assertEqual(codes, (V3 / "codes.txt").read_text())

    def test_a_log_of_games_gives_the_same_report(self):
        [report] = run_json("report --games", V3 / "games.jsonl")
        [released] = json_lines(V3 / "games-report.json")
        # That release counted a lucky guess as a failure.
        spots = [b[key] for b in released["boards"] for key in ("stallsByTime", "stallsByGames")]
        for row in sum(spots, released["patterns"]):
            row["failureRate"] = float(f"{(row['lost'] + row['left']) / row['stalls']:.6g}")
        self.assertEqual({key: report[key] for key in released}, released)

"""What came with release 2.0.0, which every later release must make and open too."""

import json
import shutil

from golden import golden_maps, signature_of
from harness import ROOT, Case, files_of, run, run_json, scratch
from test_compat2 import broken_promises, expect_golden_boards

V4 = ROOT / "tests/compat/v4"
STORAGE = ["--secret-file", V4 / "secret", "--schedule", V4 / "schedule.json"]
# A later format may end otherwise.
EXPORTED = (V4 / "export.jsonl").read_text().splitlines()[:-1]
CODES = (V4 / "codes.txt").read_text().splitlines()


def codes_in(name):
    return run("convert --format code", V4 / name).stdout.splitlines()


class Version4(Case):
    def test_golden_maps_are_the_same(self):
        for signature, board in golden_maps():
            drawn = json.loads(run("convert - --to geojson", stdin=json.dumps(board)).stdout)
            cells = [feature["properties"] for feature in drawn["features"]]
            rings = [feature["geometry"]["coordinates"][0] for feature in drawn["features"]]
            top = max(y for ring in rings for _, y in ring)
            for cell, ring in zip(cells, rings):
                cell["outline"] = [{"x": x, "y": top - y} for x, y in ring[:0:-1]]
            self.assertEqual(signature_of(cells), signature, board["grid"])

    def test_golden_boards_are_the_same_on_every_path_and_thread_count(self):
        expect_golden_boards(self, V4)

    def test_the_protos_routes_and_flags_stay(self):
        self.assertEqual(broken_promises(V4), [])

    def test_a_schedule_with_clues_and_maps_gives_the_same_dailies(self):
        made = run("daily --from 2024-02-29 --to 2024-03-01 --archive none --format code", STORAGE)
        self.assertEqual(made.stdout, (V4 / "dailies.txt").read_text())

    def test_the_archive_and_its_export_open(self):
        copied, imported = scratch(), scratch()
        shutil.copy(V4 / "archive.sqlite", copied)
        run("archive import", V4 / "export.jsonl", "--data", imported)
        for data in (copied, imported):
            run("daily --date 2024-02-29 --density town --data", data, STORAGE)
            exported = run("archive export --game compat --data", data).stdout
            self.assertEqual(exported.splitlines()[:-1], EXPORTED)

    def test_the_archive_still_refuses_another_secret(self):
        data = scratch()
        shutil.copy(V4 / "archive.sqlite", data)
        other = ["--secret-file", V4.with_name("v3") / "secret", "--schedule", V4 / "schedule.json"]
        self.assert_refused("another secret", "serve --check --data", data, other, expect=1)

    def test_the_edited_pack_verifies_and_its_recipe_makes_it_again(self):
        self.assertTrue(run_json("verify", V4 / "pack")[0]["sound"])
        folder = scratch()
        run("pack --part-size 4 --recipe", V4 / "recipe.json", "--out", folder)
        self.assertEqual(files_of(folder), files_of(V4 / "pack"))

    def test_boards_with_clues_and_maps_open_in_each_format(self):
        for name in ("codes.txt", "boards.txt", "boards.csv"):
            self.assertEqual(codes_in(name), CODES, name)
        self.assertEqual(codes_in("board.puz"), [CODES[2]])
        self.assertEqual(codes_in("board.geojson"), [CODES[3]])

    def test_a_template_with_clues_gives_the_same_board(self):
        order = "generate --generator-version 3 --seed compat --mines 7 --format code --template"
        self.assertEqual(run(order, V4 / "template.txt").stdout.strip(), CODES[5])

    def test_a_log_with_clues_and_an_assisted_game_opens(self):
        [report] = run_json("report --games", V4 / "games.jsonl")
        self.assertEqual([report[key] for key in ("games", "assistedGames", "badGames")], [3, 1, 0])

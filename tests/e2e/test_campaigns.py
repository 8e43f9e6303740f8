"""Packs that teach: ramps with breathers and bosses, extensions, and the report."""

import json
import shutil
import time

from harness import ROOT, Case, Server, files_of, run, run_json, scratch, write
from test_difficulty import codes, recipe, scores
from test_packs import made

CHAPTER = {
    "count": 13,
    "sizes": ["8x8/11", "9x8/13", "9x9/15"],
    "difficulty": "4..19",
    "ramp": True,
}
HEXAGONS = {"size": "8x10", "mines": 18, "grid": "hex", "level": "pair", "ramp": True}
FIRST = {"title": "One", "count": 25, "size": "5x5", "mines": 3}
SECOND = {"title": "Two", "count": 22, "size": "5x5", "mines": 3, "sorted": True}


class Ramps(Case):
    def test_breathers_dip_and_the_boss_stands_out(self):
        order = recipe({**CHAPTER, "breathers": 4, "boss": True}, unique=True)
        folder = made(order)
        boards = run_json("convert", folder)
        self.assertEqual(scores(boards), [4, 5, 6, 4, 8, 9, 10, 7, 12, 13, 14, 11, 19])
        self.assertEqual([board["mineCount"] for board in boards], [11, 13, 15] * 4 + [15])
        self.assertEqual({(b["start"]["x"], b["width"]) for b in boards}, {(4, 8), (4, 9)})
        self.assertTrue(run_json("verify", folder)[0]["sound"])
        with Server() as server:
            self.assertEqual(files_of(made(order, "--server", server.grpc)), files_of(folder))

    def test_sizes_can_share_a_density(self):
        boards = run_json(
            "convert",
            made(recipe({"count": 3, "sizes": "5x5, 10x10", "density": "12%", "start": "center"})),
        )
        self.assertEqual(
            [(b["mineCount"], b["start"]["x"]) for b in boards], [(3, 2), (12, 5), (3, 2)]
        )

    def test_a_chapter_that_makes_no_sense_is_refused(self):
        for change, words in [
            ({"ramp": False, "boss": True}, "boss: it needs a ramp"),
            ({"breathers": 1}, "breathers: give 2 or more"),
            ({"sizes": ["8x8/11", "9x9"]}, '"9x9": mines: write it as 9x9/13'),
            ({"sizes": ["8x8/11", "4x4/15"]}, "sizes: 4x4/15"),
            ({"preset": "expert"}, "without a size or a preset"),
        ]:
            self.assert_refused(words, recipe({**CHAPTER, **change}), "--out", scratch())

    def test_a_score_that_cannot_exist_gives_way_to_the_nearest(self):
        order = "pack --preset beginner --pattern chain --difficulty 4..12 --ramp --count 9"
        folder = made(order, "--seed 40 --generator-version 3")
        boards = run_json("convert", folder)
        self.assertEqual(scores(boards), [4, 4, 6, 6, 9, 9, 9, 12, 12])
        # As release 1.2.0 made it. A 9 is rare, and this one takes more than a round of the search.
        self.assertEqual(boards[5]["code"], "ng1CQkBCAQAAAACCAYMCEgA2Hpd7A")
        run("verify", folder)

    def test_a_score_that_no_search_finds_gives_way_too(self):
        order = recipe({**HEXAGONS, "count": 2, "difficulty": "6..7"}, seed="a")
        self.assertEqual(scores(run_json("convert", made(order, "--timeout 4m"))), [6, 6])

    def test_a_rare_score_keeps_the_board_that_release_1_2_0_found(self):
        order = recipe({**HEXAGONS, "count": 3, "difficulty": "6..10", "id": "h"}, seed="a")
        boards = run_json("convert", made(order, "--timeout 4m"))
        self.assertEqual(scores(boards), [6, 8, 9])
        self.assertEqual(boards[1]["code"], "ng2CAoEBQEghFRECAVBQIAsVWLvOA")

    def test_a_range_far_beyond_any_board_ends_at_a_score_that_exists(self):
        order = "pack --size 4x4 --mines 2 --difficulty 0..2000000000 --ramp --count 2 --seed s"
        self.assertGreater(scores(run_json("convert", made(order)))[1], 2)

    def test_a_failure_names_the_place_and_gives_one_advice(self):
        order = "pack --size 6x6 --mines 6 --difficulty 2..201 --ramp --count 2 --timeout 300ms"
        error = run(order, "--out", scratch(), expect=1).stderr
        self.assertIn("board 2 of the ramp's 2: the search for its score", error)
        self.assertNotIn("end of difficulty", error)

    def test_a_server_gives_a_board_of_a_ramp_more_time(self):
        order = "pack --size 9x9 --mines 10 --difficulty 2..601 --ramp --count 2 --seed s"
        with Server("--max-work-time 400ms") as server:
            began = time.monotonic()
            error = run(order, "--server", server.grpc, "--out", scratch(), expect=1).stderr
            self.assertGreaterEqual(time.monotonic() - began, 1.2)
        self.assertIn("did not end in time", error)

    def test_a_pack_that_excludes_its_own_seed_is_told_so(self):
        order = "pack --preset beginner --seed s --count"
        result = run(order, "5 --exclude", made(order, 20_000), "--out", scratch(), expect=1)
        self.assertIn("change the seed", result.stderr)


class Extensions(Case):
    def test_an_extended_pack_is_the_pack_of_the_whole_recipe(self):
        paced = {"count": 4, "preset": "beginner", "easyRun": "..40%"}
        for name in ("jsonl", "csv", "code", "text", "tatham"):
            flags = f"--format {name} --part-size 10 --unique"
            folder = made(recipe(FIRST), flags)
            for sections in ([FIRST, SECOND], [FIRST, SECOND], [FIRST, SECOND, paced]):
                run(recipe(*sections), "--extend --unique --out", folder)
                self.assertEqual(files_of(folder), files_of(made(recipe(*sections), flags)), name)

    def test_only_the_new_boards_are_made(self):
        slow = {"count": 3, "preset": "expert", "chainStalls": "12..", "easyRun": "..8%"}
        folder = made(recipe(slow, unique=True), "--part-size 2")
        first_part = (folder / "part-00000.jsonl").stat()
        before = codes(run_json("convert", folder))
        # Too short a time to make one of those again.
        run(recipe(slow, FIRST, unique=True), "--extend --timeout 30ms --out", folder)
        self.assertEqual(codes(run_json("convert", folder))[:3], before)
        self.assertEqual((folder / "part-00000.jsonl").stat().st_ino, first_part.st_ino)

    def test_an_extension_that_fails_leaves_the_pack_whole_and_open_to_any_recipe(self):
        slow = {"count": 1, "preset": "expert", "chainStalls": "25.."}
        sections = [FIRST, {**SECOND, "sorted": False}, slow]
        for next_try in (sections, [FIRST, SECOND]):
            folder = made(recipe(FIRST), "--part-size 10")
            before = files_of(folder)
            run(recipe(*sections), "--extend --timeout 30ms --out", folder, expect=1)
            after = files_of(folder)
            self.assertGreater(len(after), len(before))
            self.assertEqual({name: after[name] for name in after if name[0] != "."}, before)
            run("verify", folder)
            run(recipe(*next_try), "--extend --out", folder)
            self.assertEqual(files_of(folder), files_of(made(recipe(*next_try), "--part-size 10")))

    def test_what_would_change_a_board_is_refused(self):
        folder = made(recipe(FIRST))
        before = files_of(folder)
        for order, words in [
            (recipe({**FIRST, "count": 26}, SECOND), "sections[0] is changed"),
            (recipe(FIRST, SECOND, seed="other"), "another seed"),
        ]:
            self.assert_refused(words, order, "--extend --out", folder)
        self.assertEqual(files_of(folder), before)
        self.assert_refused("or --extend", recipe(FIRST, SECOND), "--out", folder)
        self.assert_refused("no finished pack", recipe(FIRST), "--extend --out", scratch())
        write(folder / "part-00000.jsonl", "")
        self.assert_refused("bad checksum", recipe(FIRST, SECOND), "--extend --out", folder)

    def test_an_unseeded_pack_of_an_earlier_release_keeps_its_version(self):
        folder = made("pack --preset beginner --count 150 --generator-version 2")
        copy = shutil.copytree(folder, scratch() / "copy")
        (copy / "part-00001.jsonl").unlink()
        run("pack --preset beginner --count 150 --out", copy)
        self.assertEqual(files_of(copy), files_of(folder))


class Reports(Case):
    LESSON = {"count": 1, "size": "6x6", "mines": 6, "pattern": "1-2-1"}

    def test_a_pattern_that_comes_before_its_lesson_is_warned_of(self):
        early = {"count": 2, "preset": "beginner", "known": ["1-2-1"], "difficulty": "2.."}
        folder = made(recipe(early, {**self.LESSON, "title": "Lesson: 1-2-1"}))
        for source in (folder, folder / "part-00000.jsonl"):
            self.assertIn(
                "board 0 needs 1-2-1, but its lesson is board 2", run("report", source).stderr
            )
        nothing_later = {"laterBoardCount": 0, "laterNeedCount": 0}
        self.assertEqual(
            run_json("report", folder)[0]["firstNeeded"],
            [{"pattern": "1-2-1", "index": 0, "lessonIndex": 2, **nothing_later}],
        )

    def test_a_pattern_that_is_taught_and_then_hardly_needed_is_warned_of(self):
        chapter = {"count": 12, "preset": "beginner", "known": "1-1"}
        practice = {**self.LESSON, "title": "Practice", "count": 3, "times": 1}
        warnings = [
            run("report", made(recipe(self.LESSON, *later))).stderr
            for later in ([chapter], [practice, chapter])
        ]
        self.assertIn("only 0 of the 12 boards after its lesson need 1-2-1", warnings[0])
        self.assertEqual(warnings[1], "")

    def test_a_shape_that_comes_before_its_lesson_is_warned_of(self):
        lesson = {"count": 1, "size": "7x7", "mines": 8, "pattern": "hole"}
        for known, warns in [("1-1,1-2", True), ("1-1,1-2,no-shapes", False)]:
            early = {"count": 9, "preset": "beginner", "known": known, "difficulty": "5.."}
            warnings = run("report", made(recipe(early, lesson))).stderr
            self.assertEqual("needs hole, but its lesson is board 9" in warnings, warns)

    def test_the_booklet_promises_no_lesson(self):
        folder = made(
            recipe({**self.LESSON, "title": "Lesson: 1-2-1"}, {**FIRST, "title": "World 1-2"})
        )
        booklet = run("convert --format html", folder).stdout
        self.assertEqual(("Lesson" in booklet, "World 1-2" in booklet), (False, True))

    def test_the_example_teaches_before_it_tests_and_the_docs_show_it(self):
        path, curve = ROOT / "examples/campaign.json", scratch() / "curve"
        folder = made("pack --recipe", path)
        report = run("report --format json", folder, "--svg", curve)
        needs = [
            need for line in report.stdout.splitlines() for need in json.loads(line)["firstNeeded"]
        ]
        self.assertEqual([need["index"] - need["lessonIndex"] for need in needs], [0] * 14)
        self.assertEqual(report.stderr, "")
        boards = run_json("convert", folder)
        stalling = [board for board in boards if board["level"] != "LEVEL_SINGLE"]
        self.assertEqual(len(boards) - len(stalling), 2)
        self.assertLessEqual(max(board["difficulty"]["longestEasyRun"] for board in stalling), 0.5)
        self.assertEqual(curve.read_text(), (ROOT / "docs/campaign.svg").read_text())

"""Ordering good puzzles: ranges, lessons, graded dailies and campaigns."""

import collections
import csv
import json
import shutil
import sys
import xml.dom.minidom

from harness import ROOT, SECRET, Case, Code, Server, files_of, run, run_json, scratch, write
from test_packs import made

sys.path.insert(0, str(ROOT / "tests/bench"))
from player import rank_correlation  # noqa: E402

PATTERNS = {"1-1": "ONE_ONE", "1-2": "ONE_TWO", "1-2-1": "ONE_TWO_ONE", "subset": "SUBSET"}
PATTERNS.update({"1-2-2-1": "ONE_TWO_TWO_ONE", "chain": "CHAIN", "mine-count": "MINE_COUNT"})
SMALL = {"size": "6x6", "mines": 4}


def scores(boards):
    return [board["difficulty"]["score"] for board in boards]


def codes(boards):
    return [board["code"] for board in boards]


def recipe(*sections, **keys):
    return ["pack", "--recipe", write(scratch() / "r", {"seed": "s", "sections": sections, **keys})]


class Orders(Case):
    def test_the_version_is_the_newest_unless_one_is_named(self):
        for flags, version in [
            ("--preset beginner", 3),
            ("--preset beginner --seed s", 3),
            ("--preset evil --seed s", 3),
            ("--preset beginner --seed s --generator-version 1", 1),
            ("--preset evil --generator-version 2", 2),
        ]:
            [board] = run_json("generate", flags)
            self.assertEqual(
                (board["generatorVersion"], "difficulty" in board), (version, version > 1)
            )
        self.assertIn("generator version: 3", run("generate --preset beginner").stderr)
        self.assert_refused("needs version 2", "generate --preset evil --generator-version 1")

    def test_orders_reach_far_beyond_chance(self):
        [hard] = run_json("generate --preset expert --pair-stalls 30.. --chain-stalls 5.. --seed s")
        self.assertGreaterEqual(hard["difficulty"]["pairStalls"], 30)
        self.assertGreaterEqual(hard["difficulty"]["chainStalls"], 5)
        verified = run_json("verify", hard["code"])[0]["difficulty"]
        self.assertLessEqual(hard["difficulty"].items(), verified.items())
        self.assertEqual(
            scores(run_json("generate --preset expert --difficulty 0 --count 3")), [0] * 3
        )
        for board in run_json("generate --preset evil --count 20"):
            self.assertGreater(
                board["difficulty"]["chainStalls"] + board["difficulty"]["countStalls"], 0
            )

    def test_a_lesson_has_its_pattern_in_plain_numbers_and_nothing_else(self):
        for size in ("--size 6x6 --mines 6", "--preset beginner"):
            for name, value in PATTERNS.items():
                boards = run(f"generate {size} --pattern {name} --count 2 --seed s").stdout
                for proof in run_json("solve -", stdin=boards):
                    steps = [step for step in proof["steps"] if step["rule"] != "LEVEL_SINGLE"]
                    self.assertEqual({step["pattern"] for step in steps}, {f"PATTERN_{value}"})
                    known = [step["knownMines"] for step in steps if name != "mine-count"]
                    self.assertFalse(any(known), name)

    def test_proofs_name_every_shape_and_reductions(self):
        boards = run("generate --preset expert --difficulty 40.. --count 6 --seed s").stdout
        steps = [step for proof in run_json("solve -", stdin=boards) for step in proof["steps"]]
        for key, value, words in [
            ("shape", "SHAPE_HOLE", "at a hole"),
            ("shape", "SHAPE_TRIANGLE", "in a triangle"),
            ("shape", "SHAPE_CORNER", "round a corner"),
            ("reduced", True, " more mine"),
        ]:
            self.assertTrue(
                any(s[key] == value and words in s["explanation"] for s in steps), value
            )

    def test_the_api_takes_every_field(self):
        request = {"preset": "intermediate", "seed": "s", "difficulty": {"min": 12, "max": 20}}
        request.update(chainStalls={"max": 0}, opening={"max": 0.3})
        flags = (
            "--preset intermediate --seed s --difficulty 12..20 --chain-stalls 0 --opening ..30%"
        )
        with Server() as server:
            self.assertEqual(
                [server.call("GenerateBoard", request)["board"]], run_json("generate", flags)
            )
            self.assertEqual(
                run_json("generate --server", server.grpc, flags), run_json("generate", flags)
            )
            for change, code, words in [
                ({"opening": {"max": 30}}, Code.INVALID_ARGUMENT, "from 0 to 1"),
                ({"pattern": "1-3"}, Code.INVALID_ARGUMENT, "mine-count"),
                (
                    {"pairStalls": {"max": 0}, "countStalls": {"max": 0}},
                    Code.FAILED_PRECONDITION,
                    "at most 0",
                ),
            ]:
                self.assert_fails(code, words, server.call, "GenerateBoard", {**request, **change})

    def test_version_1_has_no_columns_of_difficulty(self):
        def table(*arguments, **options):
            return list(
                csv.DictReader(run(*arguments, "--format csv", **options).stdout.splitlines())
            )

        self.assertEqual(
            list(table("generate --preset expert --generator-version 1")[0])[-1], "code"
        )
        order = "generate --preset expert --seed s --difficulty 7"
        self.assertEqual(table(order)[0]["score"], "7")
        self.assertEqual(table("convert -", stdin=run(order, "--format csv").stdout), table(order))

    def test_bias_sets_steered_boards_beside_ungraded_ones(self):
        report = run_json("bias --preset beginner --difficulty 10.. --count 20")
        self.assertEqual([row["method"] for row in report], ["classic", "ungraded", "auto"])

    def test_bias_measures_the_default_version_or_the_one_that_is_named(self):
        order = "bias --size 8x8 --mines 20 --count 20 --methods classic,reject,stir"
        for flag, version in [("", 3), ("--generator-version 1", 1), ("--generator-version 2", 2)]:
            rows = [(row["generatorVersion"], row["boards"]) for row in run_json(order, flag)]
            self.assertEqual(rows, [(version, 20)] * 3)
            self.assertIn(f"Generator version {version}", run(order, flag).stdout)

    def test_the_score_follows_a_simulated_player(self):
        boards = run_json(
            "generate --size 11x11 --mines 25 --count 200 --seed s --generator-version 2"
        )
        self.assertGreater(rank_correlation(boards, plays=3), 0.9)


class Dailies(Case):
    @staticmethod
    def export(secret, *arguments, first="2026-03-09", last="2026-03-15"):
        storage = ["--archive", "none", "--secret-file", write(scratch() / "secret", secret)]
        return [
            d["board"] for d in run_json(f"daily --from {first} --to {last}", storage, *arguments)
        ]

    def test_graded_boards_rise_each_day_with_the_same_sizes_and_mines(self):
        graded = self.export(SECRET, "--schedule graded", last="2026-04-05")
        for old, new in zip(self.export(SECRET, "--schedule ungraded"), graded):
            self.assertEqual((old["width"], old["mineCount"]), (new["width"], new["mineCount"]))
        for day in (graded[i : i + 4] for i in range(0, len(graded), 4)):
            self.assertEqual(scores(day), sorted(set(scores(day))))
            self.assertLessEqual(max(board["difficulty"]["openingShare"] for board in day), 0.6)
            self.assertEqual({board["method"] for board in day}, {"METHOD_REJECT"})
            self.assertGreater(
                day[3]["difficulty"]["chainStalls"] + day[3]["difficulty"]["countStalls"], 0
            )

    def test_an_old_secret_keeps_its_boards_until_the_date_of_the_switch(self):
        old, graded = (self.export(SECRET, "--schedule", name) for name in ("ungraded", "graded"))
        self.assertEqual({board["generatorVersion"] for board in old}, {1})
        self.assertEqual(self.export(SECRET, "--schedule graded:2026-03-11"), old[:8] + graded[8:])
        periods = [
            {"from": "2020-01-01", "use": "ungraded"},
            {"from": "2026-03-11", "use": "graded"},
        ]
        schedule = write(scratch() / "schedule", {"periods": periods})
        self.assertEqual(self.export(SECRET, "--schedule", schedule), old[:8] + graded[8:])

    def test_a_new_data_folder_is_paced_and_its_secret_remembers_that(self):
        data = scratch()
        [daily] = run_json("daily --date 2026-03-09 --density easy --data", data)
        self.assertEqual(daily["board"]["generatorVersion"], 3)
        self.assertEqual(self.export((data / "secret").read_text())[0], daily["board"])
        self.assertEqual(run_json("daily --date 2026-03-09 --density easy --data", data), [daily])


class Packs(Case):
    def test_a_ramp_is_even_and_never_falls(self):
        order = "pack --preset beginner --difficulty 0..19 --ramp --count 60 --seed s"
        with Server() as server:
            for more in ("", "--unique"):
                folder = made(order, more)
                ramp = scores(run_json("convert", folder))
                self.assertEqual(ramp, sorted(ramp))
                self.assertEqual(
                    collections.Counter(ramp), {0: 3, 2: 6, **dict.fromkeys(range(3, 20), 3)}
                )
                self.assertEqual(
                    files_of(made(order, more, "--server", server.grpc)), files_of(folder)
                )

    def test_a_unique_ramp_draws_again_for_the_same_place(self):
        order = "pack --size 5x5 --mines 4 --difficulty 2..3 --ramp --count 24 --seed s"
        self.assertGreater(run_json("verify", made(order))[0]["repeatCount"], 0)
        folder = made(order, "--unique --threads 3")
        self.assertEqual(run_json("verify", folder)[0]["repeatCount"], 0)
        self.assertEqual(scores(run_json("convert", folder)), [2] * 12 + [3] * 12)
        self.assertEqual(files_of(made(order, "--unique --threads 1")), files_of(folder))

    def test_version_2_sorts_by_score(self):
        boards = run_json("convert", made("pack --preset expert --count 50 --sorted"))
        self.assertEqual(scores(boards), sorted(scores(boards)))

    def test_a_new_chapter_changes_no_other(self):
        first, new, last = ({"id": name, "preset": "beginner", "count": 3} for name in "abc")
        before = codes(run_json("convert", made(recipe(first, last))))
        after = codes(run_json("convert", made(recipe(new, first, last))))
        self.assertEqual(after[3:], before)
        self.assert_refused("stands twice", recipe(first, first), "--out", scratch())

    def test_a_second_pack_can_leave_out_the_first(self):
        order = "pack --size 6x6 --mines 4 --count 300 --unique --seed"
        first, again = made(order, "a"), made(order, "b")
        self.assertIn(f"of {first}", run_json("verify", first, again)[1]["repeats"][0])
        second = made(order, "b --exclude", first)
        self.assertEqual(
            [report["repeatCount"] for report in run_json("verify", first, second)], [0, 0]
        )
        self.assert_refused("different order", order, "b --out", second)
        with Server() as server:
            served = made(order, "b --server", server.grpc, "--exclude", first)
        self.assertEqual(files_of(served), files_of(second))

    def test_chosen_boards_make_a_pack(self):
        boards = run_json("generate --preset expert --count 3") + run_json(
            "generate --preset beginner"
        )
        chosen = write(scratch() / "chosen", "\n".join(codes(boards + boards[:1])))
        folder = made("pack --unique --sorted --part-size 3 --from", chosen)
        self.assertTrue(run_json("verify", folder)[0]["sound"])
        ordered = sorted(boards, key=lambda board: (board["difficulty"]["score"], board["threeBv"]))
        self.assertEqual(codes(run_json("convert", folder)), codes(ordered))
        stuck = write(scratch() / "stuck", "*.*..\n..*..\n.....\n....S\n")
        self.assert_refused(
            "stuck:1: this board needs a guess", "pack --out", scratch(), "--from", stuck
        )

    def test_a_folder_keeps_the_version_that_it_began_with(self):
        order = "pack --preset beginner --count 150"
        old, new = made(order, "--seed s"), made(order)
        seed = json.loads((new / "manifest.json").read_text())["seed"]
        for folder, flags in [(old, ""), (new, f"--seed {seed}")]:
            copy = shutil.copytree(folder, scratch() / "copy")
            (copy / "part-00001.jsonl").unlink()
            run(order, flags, "--out", copy)
            self.assertEqual(files_of(copy), files_of(folder))

    def test_a_title_stays_text_in_the_curve(self):
        curve = scratch() / "curve"
        run("report", made(recipe({**SMALL, "count": 2, "title": "<b>&"})), "--svg", curve)
        titles = xml.dom.minidom.parse(str(curve)).getElementsByTagName("title")
        self.assertEqual(titles[0].firstChild.data, "<b>&")

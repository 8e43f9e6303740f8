"""A designer's loop: mend a board, put it in a pack, and drill what it teaches."""

import contextlib
import io
import json
import os
import random
import shutil
from xml.etree import ElementTree

from harness import ROOT, Case, Code, Server, files_of, run, run_json, scratch, write
from test_difficulty import codes, recipe, scores
from test_packs import made

import noguess

EDITED = "*.*..\n..*..\n.....\n....S\n"
SMALL = {"size": "5x5", "mines": 3}
SECTIONS = [
    {"id": "a", "title": "Plain", "count": 12, **SMALL},
    {"id": "b", "title": "Sorted", "count": 12, "sorted": True, **SMALL},
    {"id": "c", "count": 8, "sizes": "7x7/9,8x7/11", "difficulty": "2..9", "ramp": True},
]


def generated(*order):
    return codes(run_json("generate --seed finished", *order))


def with_keys(**by_id):
    return [{**section, **by_id.get(section["id"], {})} for section in SECTIONS]


def cells(listed):
    return {(cell["x"], cell["y"]) for cell in listed}


class Mending(Case):
    def test_the_board_goes_to_the_output_and_its_changes_are_drawn(self):
        run("verify -", stdin=EDITED, expect=1)
        result = run("mend - --keep A1", stdin=EDITED)
        run("verify -", stdin=result.stdout)
        self.assertEqual((result.stdout[0], result.stdout.count("*")), ("*", 3))
        heading, _, *picture = result.stderr.splitlines()
        self.assertRegex(heading, r"moved 1 mine from C. \(-\) to .*; that is proven the fewest")
        self.assertEqual(["".join(picture).count(mark) for mark in "+-"], [1, 1])

    def test_every_door_gives_the_same_results(self):
        [board] = run_json("convert -", stdin=EDITED)
        flags = "mend - --count 3 --keep 0,0 --keep E1,E2 --level pair"
        lines = run_json(flags, stdin=EDITED)
        self.assertEqual([line["board"]["level"] for line in lines], ["LEVEL_PAIR"] * 3)
        wanted = [(line["board"]["code"], cells(line["changes"])) for line in lines]
        reply = noguess.mend(board, count=3, keep=[(0, 0), (4, 0), (4, 1)], level="pair")
        self.assertEqual([(r.board.code, set(r.changes)) for r in [reply, *reply.others]], wanted)
        with Server() as server:
            self.assertEqual(run_json(flags, "--server", server.grpc, stdin=EDITED), lines)
            given = server.fetch("/v1/boards:mend", {"board": board, "by": "giving"}).json
        self.assertEqual((given["changes"], given["provenFewest"]), ([{"x": 1, "y": 0}], True))
        self.assertEqual(given["board"]["rows"], ["*o*..", "..*..", ".....", "....o"])

    def test_the_results_are_the_same_on_every_vector_path(self):
        boards = run("classic --size 40x20 --mines 210 --click 9,9 --count 4 --seed s").stdout
        for flags in ("--count 2", "--by giving"):
            best, portable = (
                run("mend -", flags, stdin=boards, env={"NOGUESS_SIMD": path}).stdout
                for path in ("", "portable")
            )
            self.assertEqual(best, portable)

    def test_a_template_that_cannot_work_points_to_giving(self):
        picture = write(scratch() / "picture", EDITED)
        self.assert_refused("mend --by giving", "generate --mines 3 --template", picture, expect=1)
        run("verify -", stdin=run("mend --by giving", picture).stdout)

    def test_bad_flags_are_named(self):
        for flags, words in [
            ("--by force", "moving or giving"),
            ("--keep Z9", "keep: "),
            ("--keep 3", "keep: "),
            ("--difficulty 9..4", "difficulty: "),
        ]:
            self.assert_refused(words, "mend -", flags, stdin=EDITED)


class Slots(Case):
    def test_no_other_board_changes_and_a_new_draw_keeps_its_place(self):
        [finished] = generated("--size 6x6 --mines 6 --grid hex --zones rows")
        for keys in ({"generatorVersion": 2}, {"generatorVersion": 3, "unique": True}):
            before = run_json("convert", made(recipe(*SECTIONS, **keys)))
            replace = {"replace": [{"at": 6}, {"at": 1, "seed": "again"}]}
            edited = with_keys(a={"replace": [{"at": 9, "board": finished}]}, b=replace, c=replace)
            folder = made(recipe(*edited, **keys))
            after = run_json("convert", folder)
            changed = [at for at in range(32) if before[at] != after[at]]
            self.assertEqual(changed, [9, 13, 18, 25, 30])
            self.assertEqual((after[9]["code"], after[9]["title"]), (finished, "Plain"))
            for figure in (scores, lambda boards: [board["width"] for board in boards]):
                self.assertEqual(figure(after[12:]), figure(before[12:]))
            run("verify", folder)

    def test_finished_boards_make_a_section_of_their_own(self):
        boards = generated("--size 6x6 --mines 6 --count 3")
        own = {"title": "Mine", "boards": boards[:2], "replace": [{"at": 1, "board": boards[2]}]}
        order = recipe(own, {**SECTIONS[0], "boards": boards[1]}, unique=True)
        folder = made(order)
        found = run_json("convert", folder)
        self.assertEqual(codes(found[:3]), [boards[0], boards[2], boards[1]])
        self.assertEqual([board["title"] for board in found[1:3]], ["Mine", "Plain"])
        alone = run_json("convert", made(recipe(SECTIONS[0], unique=True)))
        self.assertEqual(codes(found[3:]), codes(alone[1:]))
        run("verify", folder)
        with Server() as server:
            self.assertEqual(files_of(made(order, "--server", server.grpc)), files_of(folder))
            request = {"sections": [{"boards": boards, "replace": [{"board": boards[0]}]}]}
            self.assert_fails(Code.INVALID_ARGUMENT, "at", server.call, "GeneratePack", request)

    def test_any_run_of_edits_gives_the_pack_of_its_last_recipe(self):
        dice = random.Random(45)
        spare = generated("--size 6x6 --mines 6 --count 60")
        spare += generated("--size 6x6 --mines 6 --zones rows --count 6")
        dice.shuffle(spare)
        excluded = made("pack --size 5x5 --mines 3 --count 9 --seed other")
        with Server() as server:
            for turn, name in enumerate(["jsonl", "csv", "code", "text", "jsonl", "csv"]):
                keys = {"unique": turn % 3 < 2, "generatorVersion": 3 - turn % 2}
                left_out = ["--exclude", excluded] * (turn > 3)
                flags = ["--format", name, "--part-size", 5, *left_out]
                sections = [{"boards": [spare.pop(), spare.pop()]}, *with_keys()[:2]]
                folder = made(recipe(*sections, **keys), flags)
                for step in range(6):
                    sections += with_keys()[2:] * (step == 2)
                    section, at = dice.choice(sections[1:]), dice.randrange(4)
                    others = [each for each in section.get("replace", []) if each["at"] != at]
                    new = [[], [{"at": at, "seed": str(step)}], [{"at": at, "board": spare.pop()}]]
                    section["replace"] = others + dice.choice(new + new[1:2])
                    if step == 4:
                        sections[0]["boards"][1] = spare.pop()
                    order = recipe(*sections, **keys)
                    door = ["--server", server.grpc] * (step % 3 == 1)
                    run(order, "--extend --out", folder, left_out, door)
                    self.assertEqual(files_of(folder), files_of(made(order, flags)), sections)

    def test_an_extension_makes_only_the_places_that_differ(self):
        slow = {"count": 3, "preset": "expert", "chainStalls": "12..", "easyRun": "..8%"}
        folder = made(recipe(slow, *SECTIONS, unique=True), "--part-size 2")
        [finished] = generated("--preset beginner")
        for places, parts in [([5], [4]), ([5, 11], [0, 7])]:
            files = {path: path.stat().st_ino for path in sorted(folder.glob("part-*"))}
            edited = with_keys(a={"replace": [{"at": at} for at in places]})
            first = {**slow, "replace": [{"at": 1, "board": finished}] * (len(places) - 1)}
            # Too short a time to make one of the first section again.
            run(recipe(first, *edited, unique=True), "--extend --timeout 30ms --out", folder)
            new = [at for at, path in enumerate(files) if path.stat().st_ino != files[path]]
            self.assertEqual(new, parts)

    def test_an_extension_that_was_killed_among_its_moves_leaves_the_way_open(self):
        edits = [with_keys(a={"replace": [{"at": at}]}) for at in (1, 7)]
        folder, other = (made(recipe(*each), "--part-size 5") for each in (SECTIONS, edits[0]))
        (folder / ".unfinished").mkdir()
        os.rename(folder / "part-00000.jsonl", folder / ".unfinished/part-00000.jsonl.earlier")
        shutil.copy(other / "part-00000.jsonl", folder)
        run(recipe(*edits[1]), "--extend --out", folder)
        self.assertEqual(files_of(folder), files_of(made(recipe(*edits[1]), "--part-size 5")))

    def test_an_entry_that_makes_no_sense_is_refused_before_anything_is_made(self):
        [stuck] = codes(run_json("convert -", stdin=EDITED))
        first = codes(run_json("convert", made(recipe(SECTIONS[0]))))[0]
        for keys, words in [
            ({"replace": [{"at": 12}]}, "they go from 0 to 11"),
            ({"replace": [{"at": 1}, {"at": 1, "seed": "b"}]}, "stands twice"),
            ({"replace": [{"seed": "b"}]}, "at: it is required"),
            ({"replace": [{"at": 1, "board": first, "seed": "b"}]}, "not both"),
            ({"replace": [{"at": 1, "board": first}]}, "repeats another board"),
            ({"replace": [{"at": 3, "board": stuck}]}, "at 3: board: it needs a guess"),
            ({"boards": [first[:-1]]}, "boards[0]: "),
            ({"boards": [first] * 13}, "count: 12 is too few"),
        ]:
            folder = scratch()
            self.assert_refused(words, recipe(*with_keys(a=keys), unique=True), "--out", folder)
            self.assertEqual(files_of(folder), {})

    def test_the_contact_sheet_has_numbers_scores_and_titles_and_can_hide_the_mines(self):
        folder = made(recipe(*SECTIONS), "--format code")
        solved, start = (
            run("convert --format svg", folder, v).stdout for v in ("", "--view start")
        )
        sheet = ElementTree.fromstring(solved)
        self.assertLess(int(sheet.get("height")), 2 * int(sheet.get("width")))
        self.assertEqual((solved.count('r="7"'), start.count('r="7"')), (24 * 3 + 4 * 20, 0))
        self.assertRegex(solved, r">#31 </text><text[^>]*>score 9, 8x7/11<")
        self.assertIn(">#12 Sorted<", run("convert --format svg", made(recipe(*SECTIONS))).stdout)


class Drills(Case):
    def test_deduce_gives_each_drill_its_answer(self):
        for order in ("--preset beginner", "--size 7x7 --mines 9 --grid cairo --zones colours"):
            lines = run("drills --step pair --count 20 --seed s", order).stdout
            drills = [json.loads(line) for line in lines.splitlines()]
            self.assertEqual(len({drill["code"] for drill in drills}), 20)
            self.assertEqual(
                [(drill["safe"], drill["mines"]) for drill in drills],
                [(reply["safe"], reply["mines"]) for reply in run_json("deduce -", stdin=lines)],
            )

    def test_every_door_gives_the_same_drills(self):
        order = "drills --preset beginner --step 1-2-1 --count 5 --seed s"
        lines = run_json(order, "--threads 1")
        own = noguess.drills(preset="beginner", step="1-2-1", count=5, seed="s")
        self.assertEqual(
            [(drill.position.rows, set(drill.safe)) for drill in own],
            [(line["position"]["rows"], cells(line["safe"])) for line in lines],
        )
        with Server() as server:
            self.assertEqual(run_json(order, "--threads 3 --server", server.grpc), lines)

    def test_deduce_uses_the_total_and_the_start_only_if_it_has_them(self):
        rows = ["1??", "???"]
        self.assertEqual(noguess.deduce({"rows": rows}).safe, [])
        self.assertEqual(noguess.deduce({"rows": rows, "mineCount": 1}).safe, [(2, 0), (2, 1)])
        told = noguess.deduce({"rows": ["1?", "~?"], "start": {"x": 1, "y": 0}})
        self.assertEqual((told.safe, told.mines, told.numbers_only), ([(1, 0)], [(1, 1)], True))

    def test_the_manual_marks_an_answer(self):
        manual = (ROOT / "docs/embedding.md").read_text().split("### Marking an answer")[1]
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(manual.split("```python")[1].split("```")[0], {})
        self.assertRegex(printed.getvalue(), r"right: {.+}\nnot proven: {.+}\nmissed: .+\n1-2-1: ")

    def test_a_bad_step_is_named(self):
        self.assert_refused("step: it is required", "drills --preset beginner")
        self.assert_refused("step: ", "drills --preset beginner --step easy")

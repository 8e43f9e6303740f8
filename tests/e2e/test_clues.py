"""Given cells, hidden numbers and zones, in every part of the product."""

import json
import re
from xml.etree import ElementTree

from harness import Case, Code, Server, run, run_json, scratch, write
import noguess
from studio import EASY, MIDNIGHT, TOMORROW, by, pin, reason_of, studio
from test_arguments import Game, steps_on
from test_recovery import schedule_of

ZONED = "--size 8x8 --mines 14 --hidden most --zones rows,columns,colours --zone-count 4.."
PAPER = "--size 8x8 --mines 14 --paper"
ORDERS = [
    ZONED,
    PAPER,
    f"{ZONED} --grid hex --wrap --given 2..4",
    f"{PAPER} --grid triangle --zones rows",
    "--size 8x8 --mines 12 --hidden 20%..40% --start random",
    "--size 6x6 --mines 14 --given 0 --hidden 100% --zones rows,columns,colours",
]
PUZZLE_KEYS = ("rows", "start", "zones", "grid", "wrap")


def boards_of(order, count=3):
    return run_json("generate --seed s", order, f"--count {count}")


def puzzle_of(board):
    return {key: board[key] for key in PUZZLE_KEYS if board.get(key)}


class Formats(Case):
    def test_each_that_holds_the_clues_gives_them_back_and_the_verdict_stands(self):
        for order in ORDERS:
            boards = boards_of(order)
            self.assertTrue(all(board["code"].startswith("ng3") for board in boards))
            for name in ("text", "json", "csv", "code"):
                written = run("generate --seed s --count 3", order, "--format", name).stdout
                again = run_json("convert -", stdin=written)
                self.assertEqual(list(map(puzzle_of, again)), list(map(puzzle_of, boards)))
            verdicts = run_json("verify -", stdin=written)
            self.assertEqual(
                [verdict["difficulty"] for verdict in verdicts],
                [board["difficulty"] for board in boards],
            )

    def test_text_reads_the_same_as_people_type_it(self):
        clean = "row 1: 1\ncolumn B: 1\ncolour red: 1 in A1 B1\no*~\n.=.\n...\n"
        [wanted] = run_json("convert -", stdin=clean)
        self.assertEqual(
            [zone["kind"] for zone in wanted["zones"]], ["ZONE_ROW", "ZONE_COLUMN", "ZONE_COLOUR"]
        )
        typed = "Row 1 : 1\r\ncolumn b:1\r\nColor red: 1 in B1, A1 \r\no * ~\r\n. = .\r\n. . .\r\n"
        self.assertEqual(run_json("convert -", stdin=typed), [wanted])

    def test_a_clue_that_is_false_or_unclear_is_refused_by_name(self):
        for text, cause in [
            ("row 1: 2\no*.\n...\n", "row 1"),
            ("row 7: 0\no*.\n...\n", "7"),
            ("row 1: 1\nrow 1: 1\no*.\n...\n", "row 1"),
            ("colour red: 0 in A1\ncolour blue: 0 in A1\no*.\n...\n", "A1"),
            ("o*S\n~..\n", "start"),
        ]:
            self.assert_refused(cause, "verify -", stdin=text)

    def test_what_cannot_hold_or_measure_them_says_so(self):
        for order, clue in [(ZONED, "zones"), (PAPER, "given cells")]:
            for name in ("tatham", "mbf"):
                self.assert_refused(
                    f"{name} cannot hold {clue}", "generate", order, "--format", name
                )
        self.assert_refused("hidden numbers", "bias --size 8x8 --mines 10 --hidden most")
        self.assert_refused("hidden numbers", "verify - --all-openings", stdin="S.~\n..*\n")
        self.assert_refused("hidden numbers", "odds - --best --mines 1", stdin="~??\n???\n")

    def test_a_picture_has_each_count(self):
        [board] = boards_of(ZONED, 1)
        picture = ElementTree.fromstring(run("convert --format svg", board["code"]).stdout)
        counts = [each.text for each in picture.iter() if each.get("class") == "zone"]
        self.assertEqual(
            sorted(re.findall(r"\d+", " ".join(counts))),
            sorted(str(zone["mines"]) for zone in board["zones"]),
        )


class Paper(Case):
    def test_a_printed_puzzle_is_verified_and_solved_with_or_without_its_total(self):
        for level in ("pair", "count"):
            [board] = boards_of(f"{PAPER} --level {level}", 1)
            printed = "\n".join(Game(board).position()["rows"]).replace("~", "?")
            [verdict] = run_json("verify - --mines 14", stdin=printed)
            self.assertEqual(verdict["difficulty"], board["difficulty"])
            self.assertIn(f"level {level}", run("solve - --mines 14", stdin=printed).stdout)
        [proof] = run_json("solve -", stdin=printed, expect=1)
        self.assertNotIn("LEVEL_COUNT", [step["rule"] for step in proof["steps"]])
        self.assertIn("level pair", run("verify -", stdin="???\n121\n").stdout)

    def test_a_book_has_each_puzzles_own_word_and_no_jargon(self):
        words = ["Gentle", "Moderate", "Tough", "Fiendish"]
        codes = [
            boards_of(f"--size 10x10 --mines 25 --paper --difficulty {scores}", 1)[0]["code"]
            for scores in ("..3", "4..9", "10..19", "20..")
        ]
        book = run("convert - --format html", stdin="\n".join(reversed(codes))).stdout
        self.assertEqual(re.findall("|".join(words), book)[-4:], words[::-1])
        self.assertNotRegex(re.sub("(?s)<style.*</style>|<[^>]*>", " ", book), "3BV|stall|level")
        self.assert_refused("a4", "convert --format html --page-size poster", codes[0])


class Orders(Case):
    def test_a_template_fixes_given_cells_hidden_numbers_and_colours(self):
        cells, colours = ["o~?????", "=?*????", *["???????"] * 4], ["......."] * 4
        path = write(
            scratch() / "t.txt", "\n".join([*cells, "", "colours", *colours, "rr...bb", "rr...bb"])
        )
        for board in run_json("generate --mines 8 --count 5 --template", path):
            self.assertEqual([board["rows"][0][:2], board["rows"][1][::2][:2]], ["o~", "=*"])
            self.assertEqual([zone["name"] for zone in board["zones"]], ["red", "blue"])
            self.assertNotIn("start", board)

    def test_one_that_cannot_be_met_says_what_to_change(self):
        with Server() as server:
            order = {"width": 9, "height": 9, "mineCount": 20, "hidden": {"min": 0.9}}
            response = server.fetch("/v1/boards:generate", order)
        self.assertEqual(reason_of(response)[0], "OUT_OF_REACH")
        self.assertIn("hidden", response.json["message"])

    def test_a_pack_keeps_them_and_is_the_same_from_a_server(self):
        shared = {"count": 3, "size": "8x8", "mines": 14}
        sections = [
            {**shared, "hidden": "most", "zones": "rows,columns", "zoneCount": "3..6"},
            {**shared, "paper": True, "difficulty": "3..12", "ramp": True},
            {**shared, "given": "2..3", "hidden": "30%", "sorted": True},
        ]
        recipe = write(scratch() / "r.json", {"seed": "s", "unique": True, "sections": sections})
        own, served = scratch() / "own", scratch() / "served"
        run("pack --recipe", recipe, "--out", own)
        run("verify", own)
        with Server() as server:
            run("pack --recipe", recipe, "--out", served, "--server", server.grpc)
        boards = run_json("convert", own)
        self.assertEqual(run_json("convert", served), boards)
        self.assertEqual(["zones" in board for board in boards], [True] * 3 + [False] * 6)
        self.assertEqual(["start" in board for board in boards], [True] * 3 + [False] * 6)


class Dailies(Case):
    def test_they_are_archived_whole_and_a_calendar_gives_none_away(self):
        density = {**EASY, "hidden": "most", "zones": "rows,colours", "generatorVersion": 3}
        with studio(schedule=schedule_of(("2020-01-01", density))) as server:
            board = server.fetch("/v1/daily/today/easy").json["board"]
            self.assertGreaterEqual(len(board["zones"]), 2)
            self.assertNotIn("zones", server.fetch("/v1/daily?calendar=true").text)
        exported, restored = run("archive export --data", server.data).stdout, scratch()
        run("archive import - --data", restored, stdin=exported)
        self.assertIn(board["code"], exported)
        self.assertEqual(run("archive export --data", restored).stdout, exported)

    def test_a_pin_with_them_on_a_plain_density_must_be_meant(self):
        [board] = boards_of(f"{ZONED} --given 2..4", 1)
        with studio() as server:
            self.assert_fails(Code.INVALID_ARGUMENT, "--any-grid", pin, server, board)
            request = {**TOMORROW, "board": board, "anyGrid": True}
            server.call("PinDailyBoard", request, **by("editor"))
            server.set_time(MIDNIGHT)
            served = server.fetch("/v1/daily/2026-03-15/easy").json["board"]
        self.assertEqual(puzzle_of(served), puzzle_of(board))


class Play(Case):
    def test_hints_and_odds_agree_with_the_board_in_every_language(self):
        [board] = boards_of(ZONED, 1)
        positions = [game.position() for game, step in steps_on([board]) if "zones" in step]
        lines = "\n".join(map(json.dumps, positions))
        for odds in run_json("odds -", stdin=lines):
            for zone in board["zones"]:
                chances = [odds["mineChances"][8 * at["y"] + at["x"]] for at in zone["cells"]]
                self.assertAlmostEqual(sum(chances), zone["mines"])
        for language, word in dict(en="Row", de="Zeile", es="fila", ja="行", zh="行").items():
            told = run("solve --language", language, board["code"]).stdout
            self.assertIn(word, told)
            self.assertNotRegex(told, r"\$t|\{\{")
        for hint in run_json("hint -", stdin=lines):
            self.assertNotIn("*", [board["rows"][at["y"]][at["x"]] for at in hint["safe"]])

    def test_python_plays_one_by_hints_and_its_replay_has_no_guess(self):
        order = dict(size="8x8", mines=14, hidden="most", zones="rows,columns", given="2..4")
        board = noguess.generate(seed="s", **order).board
        game, moves = noguess.Game(board), []
        self.assertTrue(board.start is None and game.open(board.start))
        while not (hint := noguess.hint(game.position())).guess_needed and hint.safe:
            game.open(hint.safe[0])
            moves.append({"action": "ACTION_OPEN", "cell": hint.safe[0]})
        replay = noguess.replay(board=board, moves=moves)
        self.assertEqual((replay.outcome, replay.guesses), ("OUTCOME_WON", []))
        self.assertIn("~", "".join(game.position().rows))

    def test_a_position_that_is_too_tangled_is_told_so_within_the_memory_budget(self):
        side = 40
        lines = {
            "ZONE_ROW": lambda own, other: {"x": other, "y": own},
            "ZONE_COLUMN": lambda own, other: {"x": own, "y": other},
        }
        zones = [
            {"kind": kind, "cells": [cell(own, other) for other in range(side)], "mines": 10}
            for kind, cell in lines.items()
            for own in range(side)
        ]
        position = {"rows": ["?" * side] * side, "mineCount": 10 * side, "zones": zones}
        with Server() as server:
            response = server.fetch("/v1/positions:odds", {"position": position})
            self.assertEqual(response.json["code"], Code.DEADLINE_EXCEEDED.value[0])
            self.assertLess(server.megabytes("VmHWM"), 700)
            self.assertTrue(server.call("GetHint", {"position": position})["guessNeeded"])

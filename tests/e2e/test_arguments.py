"""The reasons of proofs, hints and replays, and their languages."""

import collections
import copy
import json
import random
import re
import statistics

from claims import MINE, SAFE, cell_named, check_argument, is_possible
from grids import TILINGS, neighbours
from harness import ROOT, Case, Server, run, run_json, scratch, write

HARD_BOARDS = [
    "--preset expert --chain-stalls 4.. --count 25",
    "--size 11x11 --mines 36 --count 250",
]
EXAMPLE = "ng1BwcBAXgIIAI0XgDzbfck"


def cells_of(items):
    return [(cell["x"], cell["y"]) for cell in items]


class Game:
    def __init__(self, board):
        cells = {(x, y): mark for y, row in enumerate(board["rows"]) for x, mark in enumerate(row)}
        cells = {cell: mark for cell, mark in cells.items() if mark != "_"}
        self.board, self.covered, self.numbers = board, set(cells), {}
        self.mines = {cell for cell, mark in cells.items() if mark == "*"}
        self.proven, self.opened = set(), []
        self.hidden = {cell for cell, mark in cells.items() if mark in "~="}
        self.open([cell for cell, mark in cells.items() if mark in "o="])
        self.open(cells_of([board["start"]] if "start" in board else []))

    def around(self, cell):
        return neighbours(self.board, *cell)

    def open(self, cells):
        self.opened += [cell for cell in cells if cell in self.covered]
        while cells:
            if (cell := cells.pop()) in self.covered:
                self.covered.remove(cell)
                if cell in self.hidden:
                    continue
                self.numbers[cell] = len(self.around(cell) & self.mines)
                cells += [] if self.numbers[cell] else self.around(cell)

    def take(self, step):
        self.proven.update(cells_of(step["mines"]))
        self.open(cells_of(step["safe"]))

    def check(self, sentences, known_mines):
        seen = (self.around, self.numbers, self.covered, len(self.mines))
        return check_argument(sentences, *seen, known_mines, self.board.get("zones", []))

    def position(self, flags=()):
        def mark(cell):
            if cell in self.covered:
                return "F" if cell in flags else "?"
            return "~" if cell in self.hidden else f"{self.numbers[cell]:x}"

        columns, rows = range(self.board["width"]), range(self.board["height"])
        return {
            "rows": ["".join(mark((x, y)) for x in columns) for y in rows],
            "mineCount": len(self.mines),
            **{key: self.board[key] for key in ("grid", "wrap", "zones") if key in self.board},
        }


def steps_of(order):
    return steps_on(run_json("generate --seed s", order))


def steps_on(boards):
    """Each step of each proof, with the game before it."""
    proofs = run_json("solve -", stdin="\n".join(map(json.dumps, boards)), expect=None)
    for board, proof in zip(boards, proofs, strict=True):
        game = Game(board)
        for step in proof["steps"]:
            yield game, step
            game.take(step)


def claims_of(step):
    return {
        **dict.fromkeys(cells_of(step["mines"]), MINE),
        **dict.fromkeys(cells_of(step["safe"]), SAFE),
    }


class Proofs(Case):
    def test_every_sentence_is_true_and_the_last_gives_the_cells(self):
        for order in HARD_BOARDS:
            arguments = collections.Counter()
            for game, step in steps_of(order):
                self.assertEqual(game.check(step["sentences"], game.proven), claims_of(step))
                self.assertLessEqual(len(step["sentences"]), 20)
                is_deep = step["rule"] in ("LEVEL_CHAIN", "LEVEL_COUNT")
                self.assertEqual(step["argument"] != "ARGUMENT_UNSPECIFIED", is_deep)
                arguments[step["argument"]] += is_deep
            self.assertGreater(arguments.total(), 100)
            self.assertGreaterEqual(arguments["ARGUMENT_SUM"], 0.6 * arguments.total())
            self.assertLessEqual(arguments["ARGUMENT_CASES"], 0.03 * arguments.total())
            self.assertLessEqual(arguments["ARGUMENT_SEARCH"], 1)

    def test_they_are_true_on_every_grid(self):
        for grid in ("square --wrap", "hex", "hex --wrap", "triangle", "triangle --wrap", *TILINGS):
            deep, count = 0, 2 if grid in TILINGS else 12
            for game, step in steps_of(
                f"--size 10x8 --mines 19 --deep-stalls 1.. --grid {grid} --count {count}"
            ):
                self.assertEqual(game.check(step["sentences"], game.proven), claims_of(step))
                deep += step["argument"] != "ARGUMENT_UNSPECIFIED"
            self.assertGreater(deep, 0 if grid in TILINGS else 8)

    def test_they_are_true_with_every_kind_of_clue_and_none_is_a_search(self):
        said = set()
        for grid in ("square", "square --wrap", "hex", "triangle", "kagome"):
            for clues in (
                "--hidden most",
                "--paper",
                "--given 2..4 --hidden 30% --zones colours",
                "--hidden most --zones rows,columns,colours",
                "--paper --zones rows,columns --level chain",
            ):
                for game, step in steps_of(
                    f"--size 8x6 --mines 11 --count 6 --grid {grid} {clues}"
                ):
                    self.assertEqual(game.check(step["sentences"], game.proven), claims_of(step))
                    self.assertNotEqual(step["argument"], "ARGUMENT_SEARCH")
                    said.update(sentence["id"] for sentence in step["sentences"])
        self.assertLessEqual({"zone.needsMore", "zone.supplies", "clues.together"}, said)

    def test_they_are_true_with_zones_that_no_generator_chose(self):
        rng, boards = random.Random(1), []
        cells = [{"x": x, "y": y} for y in range(5) for x in range(6)]
        for turn in range(250):
            rows = ["".join(rng.choices("*~.o", [8, 12, 3, 1], k=6)) for _ in range(5)]
            lists = [rng.sample(cells, rng.randint(3, 12)) for _ in range(rng.randint(6, 14))]
            if turn == 0:
                # One pair decides more cells than a sentence can list.
                rows, lists = ["******", "******", "**~~~~", *["~~~~~~"] * 2], [
                    cells[:15],
                    cells[13:17],
                ]
            zones = [
                {"kind": "ZONE_OTHER", "name": f"z{index}", "cells": own}
                | {"mines": sum(rows[cell["y"]][cell["x"]] == "*" for cell in own)}
                for index, own in enumerate(lists)
            ]
            boards.append({"width": 6, "height": 5, "rows": rows, "zones": zones})
        said = set()
        for game, step in steps_on(boards):
            if step["argument"] != "ARGUMENT_SEARCH":
                self.assertEqual(game.check(step["sentences"], game.proven), claims_of(step))
            said.update(sentence["id"] for sentence in step["sentences"])
        catalog = json.loads((ROOT / "solver/messages/en.json").read_text())
        known = {
            f"{group}.{key.split('_')[0]}" for group in ("zone", "clues") for key in catalog[group]
        }
        self.assertEqual(known - said, set())

    def test_a_deep_step_is_short_and_hardly_ever_counts_a_cell_twice(self):
        told = []
        for grid in ("square", "hex", "triangle"):
            order = f"--size 14x12 --mines 40 --deep-stalls 2.. --count 80 --grid {grid}"
            for game, step in steps_of(order):
                if step["argument"] != "ARGUMENT_UNSPECIFIED":
                    self.assertEqual(game.check(step["sentences"], game.proven), claims_of(step))
                    told.append(step["explanation"])
        tenths = statistics.quantiles([len(words.split()) for words in told], n=10)
        self.assertLessEqual(tenths[4], 45)
        self.assertLessEqual(tenths[8], 75)
        twice = [words for words in told if re.search("twice|as often", words)]
        self.assertLess(len(twice), 0.02 * len(told))

    def test_the_check_notices_a_false_mark(self):
        swaps = {
            "ROLE_SUPPOSED_SAFE": "ROLE_SAFE",
            "ROLE_SUPPOSED_MINE": "ROLE_MINE",
            "ROLE_SAFE": "ROLE_MINE",
            "ROLE_OTHER_CLUE": "ROLE_CLUE",
        }
        spoilt = set()
        for game, step in steps_of(
            "--size 10x8 --mines 19 --chain-stalls 1.. --count 12 --grid triangle"
        ):
            for place, sentence in enumerate(step["sentences"] * (step["rule"] != "LEVEL_SINGLE")):
                for index, mark in enumerate(sentence["marks"]):
                    if mark["role"] in swaps:
                        sentences = copy.deepcopy(step["sentences"])
                        sentences[place]["marks"][index]["role"] = swaps[mark["role"]]
                        self.assertRaises(AssertionError, game.check, sentences, game.proven)
                        spoilt.add(mark["role"])
        self.assertEqual(spoilt, swaps.keys())

    def test_the_check_notices_a_false_sentence(self):
        spoilt = 0
        for game, step in steps_of("--size 11x11 --mines 36 --count 80"):
            if step["rule"] != "LEVEL_CHAIN":
                continue
            for place, sentence in enumerate(step["sentences"]):
                sentences = copy.deepcopy(step["sentences"])
                values = sentences[place]["values"]
                if sentence["id"].startswith("so."):
                    values["mines"], values["safe"] = values["safe"], values["mines"]
                elif "terms" in values:
                    values["count"] += 1
                else:
                    continue
                self.assertRaises(AssertionError, game.check, sentences, game.proven)
                spoilt += 1
        self.assertGreater(spoilt, 10)

    def test_a_reduced_pattern_shows_its_subtraction(self):
        reduced = [step for _, step in steps_of("--preset expert --count 10") if step["reduced"]]
        self.assertGreater(len(reduced), 20)
        for step in (step for step in reduced if step["rule"] == "LEVEL_PAIR"):
            for cited in step["numbers"]:
                number, left = cited["number"], cited["remaining"]
                self.assertTrue(
                    number == left
                    or f"{number} − {number - left} = {left} more" in step["explanation"]
                )

    def test_the_largest_proof_fits_what_a_grpc_client_takes(self):
        code = run("generate --size 255x255 --mines 13000 --seed s --format code").stdout.strip()
        with Server() as server:
            last = server.call("SolveBoard", {"board": {"code": code}})["steps"][-1]
        self.assertEqual(last["sentences"], [])
        self.assertIn(" So ", last["explanation"])
        self.assertNotIn(" So ", run("solve", code, "--language de").stdout)

    def test_so_do_the_largest_with_marks_and_with_sentences(self):
        with Server() as server:
            for size, mines, steps, has_marks in [
                ("120x120", 3000, 6000, True),
                ("145x145", 4400, 9000, False),
            ]:
                code = run(f"generate --size {size} --mines {mines} --seed s --format code").stdout
                proof = server.call("SolveBoard", {"board": {"code": code.strip()}})
                self.assertGreater(len(proof["steps"]), steps)
                self.assertEqual(bool(proof["steps"][-1]["sentences"][0]["marks"]), has_marks)

    def test_the_last_mine_is_told_as_a_person_would(self):
        [hint] = run_json("hint - --mines 1", stdin="1???\n????\n")
        self.assertEqual(
            hint["explanation"],
            "The 1 at A1 needs 1 mine. That is the last mine, so there is none anywhere else. "
            "So C1, D1, C2, and D2 are safe.",
        )


def is_proven(game, cell, truth):
    clues = [
        (frozenset(game.around(at) & game.covered), shown)
        for at, shown in game.numbers.items()
        if game.around(at) & game.covered
    ]
    return not is_possible(
        [*clues, (frozenset([cell]), 1 - truth)], (frozenset(game.covered), len(game.mines))
    )


class Reasons(Case):
    def check_reason(self, game, sentences, cell, truth):
        """With no right flag, the sentences must name every mine that they take as known."""
        known = []
        if sentences[-1]["id"].startswith("known."):
            known = [cell_named(name) for name in sentences.pop()["values"]["mines"]]
        self.assertTrue(all(is_proven(game, mine, MINE) for mine in known))
        self.assertNotIn(cell, known)
        self.assertEqual(game.check(sentences, known)[cell], truth)

    def test_a_hint_leads_with_the_step_that_decides(self):
        stalls = [
            game.position()
            for game, step in steps_of("--preset expert --count 20")
            if step["rule"] != "LEVEL_SINGLE"
        ]
        hints = run_json("hint -", stdin="\n".join(map(json.dumps, stalls)))
        self.assertGreater(len(hints), 50)
        for hint in hints:
            self.assertTrue(hint["explanation"].startswith(hint["steps"][-1]["explanation"]))
            self.assertNotRegex(hint["explanation"], r"(\w+\d, ){10}")

    def test_a_wrong_flag_comes_first_with_its_reason(self):
        reasons = 0
        with Server() as server:
            for game, step in steps_of("--size 8x8 --mines 15 --count 40"):
                flag = cells_of(step["safe"])[-1:]
                hint = server.call("GetHint", {"position": game.position(flag)})
                self.assertEqual(cells_of(hint["wrongFlags"]), flag)
                ids = [sentence["id"] for sentence in hint["sentences"]]
                self.assertEqual(ids[0] == "flag.wrong", bool(flag))
                if flag and flag[0] not in cells_of(hint["safe"]):
                    reason = hint["sentences"][1 : ids.index("hint.next")]
                    self.check_reason(game, reason, flag[0], SAFE)
                    reasons += 1
                elif flag:
                    self.assertEqual(hint["sentences"][1], hint["steps"][-1]["sentences"][0])
        self.assertGreater(reasons, 50)

    def hints_of(self, order, flags=""):
        """At each stall, with every proven mine flagged. It checks each step."""
        stalls = [
            (copy.deepcopy(game), step)
            for game, step in steps_of(order)
            if step["rule"] != "LEVEL_SINGLE"
        ]
        positions = "\n".join(json.dumps(game.position(game.proven)) for game, _ in stalls)
        for (game, step), hint in zip(
            stalls, run_json("hint -", flags, stdin=positions), strict=True
        ):
            known = set()
            for each in hint["steps"]:
                self.assertEqual(game.check(each["sentences"], known), claims_of(each))
                known.update(cells_of(each["mines"]))
            yield step, hint

    def test_a_hint_takes_the_total_where_that_is_shorter_than_a_chain(self):
        saved = [
            len(step["explanation"].split()) - len(hint["steps"][-1]["explanation"].split())
            for grid in ("square", "hex", "triangle")
            for step, hint in self.hints_of(
                f"--size 8x8 --mines 15 --level chain --count 25 --grid {grid}"
            )
            if step["rule"] == "LEVEL_CHAIN" and hint["level"] == "LEVEL_COUNT"
        ]
        self.assertGreater(len(saved), 5)
        self.assertGreater(statistics.median(saved), 5)

    def test_a_hint_prefers_the_known_patterns_and_names_no_other(self):
        order = "--size 16x16 --mines 56 --count 25"
        usual = collections.Counter(
            hint["steps"][-1]["pattern"] for _, hint in self.hints_of(order)
        )
        for known, pattern, ids in [
            ("none", None, set()),
            ("1-2,reduced", "PATTERN_ONE_TWO", {"pair.oneTwo"}),
            ("1-1,hole,reduced", "PATTERN_ONE_ONE", {"pair.oneOne", "shape.hole"}),
            ("chain", "PATTERN_CHAIN", set()),
        ]:
            hints = [hint for _, hint in self.hints_of(order, f"--known {known}")]
            named = {
                sentence["id"]
                for hint in hints
                for step in hint["steps"]
                for sentence in step["sentences"]
                if sentence["id"].startswith(("pair.", "shape."))
            }
            self.assertEqual(named, ids)
            if pattern:
                taken = sum(hint["steps"][-1]["pattern"] == pattern for hint in hints)
                self.assertGreater(taken, usual[pattern], known)
        self.assert_refused('known: "1-3" is not', "hint - --known 1-3", stdin="??\n11\n")

    def test_before_the_first_click_a_hint_and_the_odds_point_to_the_start(self):
        position = {"rows": ["???", "???"], "mineCount": 1, "start": {"x": 2, "y": 1}}
        [hint] = run_json("hint -", stdin=json.dumps(position))
        self.assertEqual(
            (hint["safe"], hint["guessNeeded"], hint["explanation"]),
            ([position["start"]], False, "Open the start, C2. It is known to be safe."),
        )
        [odds] = run_json("odds -", stdin=json.dumps(position))
        self.assertEqual((odds["mineChances"], odds["advice"]), ([0.2] * 5 + [0], "C2 is safe."))
        for words, change in [
            ("position.start", {"start": {"x": 3, "y": 0}}),
            ("C2 is provably a mine", {"rows": ["011", "01?"]}),
        ]:
            self.assert_refused(words, "hint -", stdin=json.dumps({**position, **change}))

    def test_a_replay_says_why_the_opened_cell_was_a_mine(self):
        choose, told = random.Random(3), collections.Counter()
        with Server() as server:
            for game, step in steps_of("--size 8x8 --mines 15 --count 30"):
                mine = choose.choice(cells_of(step["mines"]) or sorted(game.mines))
                moves = [
                    {"action": "ACTION_OPEN", "cell": {"x": x, "y": y}}
                    for x, y in [*game.opened, mine]
                ]
                [guess] = server.call(
                    "ReplayGame", {"board": {"code": game.board["code"]}, "moves": moves}
                )["guesses"]
                self.assertEqual("provenMine" in guess, is_proven(game, mine, MINE))
                told["provenMine" in guess] += 1
                if "provenMine" in guess:
                    self.check_reason(game, guess["sentences"][1:], mine, MINE)
        self.assertGreater(min(told[True], told[False]), 50)
        text = run("replay 5x3:2,2,u5000 --moves", ["open C3, open B1"]).stdout
        self.assertIn("B1 was provably a mine. The ", text)


class Languages(Case):
    def test_the_server_has_each_catalog_for_anyone(self):
        with Server(
            "--cors-origin *", "--token-file", write(scratch() / "token", "a-token-of-some-length")
        ) as server:
            for tag, name in [
                ("en", "en"),
                ("de-AT", "de"),
                ("es", "es"),
                ("ja", "ja"),
                ("ZH", "zh"),
                ("zh-Hans-TW", "zh"),
                ("es-419", "es"),
            ]:
                reply = server.fetch(
                    f"/v1/messages/{tag}", headers={"Origin": "https://game.example"}
                )
                self.assertEqual(reply.text, (ROOT / f"solver/messages/{name}.json").read_text())
                self.assertEqual(reply.headers["Access-Control-Allow-Origin"], "*")
            for tag in ("zh-TW", "zh-Hant", "und", "x"):
                self.assertEqual(server.fetch(f"/v1/messages/{tag}").status, 404, tag)
            missing = server.fetch("/v1/messages/fr")
            self.assertEqual(missing.status, 404)
            self.assertIn("de, en, es, ja or zh", missing.text)
            self.assertEqual(server.fetch("/v1/messages/de", body={}).status, 405)

    def test_a_copied_file_is_a_new_language(self):
        english = (ROOT / "solver/messages/en.json").read_text()
        dutch = write(scratch() / "nl.json", english.replace("are safe", "zijn veilig"))
        self.assertRegex(
            run("solve", EXAMPLE, "--language", dutch).stdout, r"\d en \w\d zijn veilig"
        )
        for name, text, words in [
            ("pl.json", english, "_few is missing"),
            ("nl.json", english.replace("{{cell}}", "{{cel}}", 1), 'no placeholder "cel"'),
            ("nl.json", english.replace('"zero"', '"nul"'), "number.zero is missing"),
            ("mine.json", english, "name the file after its language"),
        ]:
            self.assert_refused(
                words, "solve", EXAMPLE, "--language", write(scratch() / name, text)
            )
        self.assert_refused("is not de, en, es, ja or zh", "solve", EXAMPLE, "--language fr")

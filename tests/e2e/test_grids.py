"""Other grids, wrapping and gaps, through every door."""

import json
import re
import xml.dom.minidom

from grids import Solver, neighbours
from harness import ROOT, Case, Code, Server, run, run_json, scratch, write
import noguess
from reference import LEVELS
from studio import MIDNIGHT, TOMORROW, by, pin, studio

HEART = ROOT / "examples/templates/heart.txt"
SMALL_RING = "_??????_\n????????\n????????\n???__???\n????????\n????????\n????????\n_??????_\n"
GRIDS = [
    f"--grid {grid} {wrap}" for grid in ("square", "hex", "triangle") for wrap in ("", "--wrap")
]


def every_kind():
    """Each grid, with and without wrapping and gaps, but for plain squares."""
    ring = write(scratch() / "ring.txt", SMALL_RING)
    return [[grid, "--size 8x8"] for grid in GRIDS[1:]] + [
        [grid, "--template", ring] for grid in GRIDS
    ]


def codes_of(*arguments, **options):
    return run(*arguments, "--format code", **options).stdout.split()


class Boards(Case):
    def test_the_second_implementation_gives_the_same_level_score_and_3bv(self):
        levels = set()
        for kind in every_kind():
            for board in run_json("generate --mines 13 --seed s --count 12", *kind):
                solver, difficulty = Solver(board), board["difficulty"]
                level, covered = solver.play(solver.mines)
                self.assertEqual(
                    (f"LEVEL_{LEVELS[level].upper()}", covered), (board["level"], set())
                )
                self.assertEqual(
                    sum(stall.cost for stall in solver.stalls(solver.mines)), difficulty["score"]
                )
                self.assertEqual(solver.clicks(solver.mines), board["threeBv"])
                self.assertFalse(solver.around[solver.start] & solver.mines)
                levels.add(level)
        self.assertEqual(len(levels), 4)

    def test_difficulty_pace_and_known_patterns_are_met(self):
        order = (
            "--size 14x12 --mines 36 --difficulty 10..16 --easy-run ..35% --known 1-1,1-2,reduced"
        )
        for grid in GRIDS[1:]:
            [board] = run_json("generate --seed s", order, grid)
            self.assertIn(board["difficulty"]["score"], range(10, 17))
            self.assertLessEqual(board["difficulty"]["longestEasyRun"], 0.35)
            patterns = {step["pattern"] for step in run_json("solve", board["code"])[0]["steps"]}
            self.assertLessEqual(
                patterns,
                {f"PATTERN_{name}" for name in ("SATISFIED", "FULL", "ONE_ONE", "ONE_TWO")},
            )

    def test_large_and_dense_boards_are_served(self):
        with Server() as server:
            for grid in ("GRID_SQUARE", "GRID_HEX", "GRID_TRIANGLE"):
                for side, density, wrap in [
                    (64, "21%", False),
                    (64, "21%", True),
                    (30, "30%", False),
                    (30, "30%", True),
                ]:
                    request = {
                        "width": side,
                        "height": side,
                        "density": density,
                        "grid": grid,
                        "wrap": wrap,
                    }
                    self.assertEqual(
                        server.call("GenerateBoard", request)["board"]["kind"], "KIND_GUESS_FREE"
                    )

    def test_a_classic_board_keeps_the_click_and_its_neighbours_free(self):
        for kind in every_kind():
            [board] = run_json("classic --click B1 --mines 45", *kind)
            self.assertEqual({board["rows"][y][x] for x, y in neighbours(board, 1, 0)}, {"."})

    def test_a_wrapping_board_is_the_same_puzzle_from_any_first_click(self):
        for grid in GRIDS[1::2]:
            [board] = run_json("generate --size 10x8 --mines 18 --difficulty 6.. --seed s", grid)
            for cell, x, y in [("A1", 0, 0), ("J4", 9, 3), ("B1", 1, 0), ("C8", 2, 7)]:
                [moved] = run_json("convert - --start-at", cell, stdin=json.dumps(board))
                self.assertEqual(moved["start"], {"x": x, "y": y})
                self.assertEqual(
                    (moved["difficulty"], moved["threeBv"]), (board["difficulty"], board["threeBv"])
                )
                self.assertEqual(noguess.start_at(board, (x, y)).to_dict(), moved)
        self.assert_refused(
            "only a board that wraps",
            "convert --start-at A1",
            codes_of("generate --preset beginner --grid hex"),
        )

    def test_what_needs_plain_squares_is_refused_by_name_or_left_out(self):
        hexagons = "generate --preset beginner --grid hex"
        for name in ("mbf", "mbf-hex", "tatham", "tatham-plain", "ptta"):
            self.assert_refused(f"{name} holds only plain squares", hexagons, "--format", name)
        self.assert_refused(
            "tatham holds only",
            "pack --preset beginner --wrap --count 2 --format tatham --out",
            scratch(),
        )
        self.assert_refused("1-2-1 is a pattern of plain squares", hexagons, "--pattern 1-2-1")
        self.assert_refused("needs version 3", hexagons, "--generator-version 2")
        self.assert_refused("height must be even", hexagons, "--wrap")
        self.assertNotIn("ZiNi", run("verify", codes_of(hexagons)).stdout)


class Files(Case):
    def test_every_format_that_holds_a_grid_reads_back(self):
        for kind in every_kind():
            order = ["generate --mines 12 --seed s --count 2", *kind]
            codes = codes_of(*order)
            self.assertTrue(codes[0].startswith("ng2"))
            for name in ("text", "json", "csv"):
                self.assertEqual(
                    codes_of("convert -", stdin=run(*order, "--format", name).stdout), codes
                )

    def test_rows_alone_take_the_grid_from_the_flags(self):
        text = run("generate --size 10x6 --mines 12 --grid triangle --wrap --seed s").stdout
        heading, rows = text.split("\n", 1)
        self.assertEqual(heading, "grid: triangle, wrap")
        self.assertEqual(
            codes_of("convert - --grid triangle --wrap", stdin=rows),
            codes_of("convert -", stdin=text),
        )
        self.assert_refused(
            "--grid, --map or --wrap contradicts", "verify - --grid hex", stdin=text
        )
        self.assert_refused(
            '"hexx" is not square, hex, triangle, octagon', "verify -", stdin="grid: hexx\n" + rows
        )

    def test_a_position_has_high_numbers_and_gaps_and_its_picture_reads_back(self):
        position = "grid: triangle\n_?????\n??b???\n??????\n"
        [odds] = run_json("odds - --mines 11", stdin=position.replace("b", "a"))
        self.assertAlmostEqual(sum(odds["mineChances"]), 11)
        drawn = run("hint - --mines 11", stdin=position).stdout
        self.assertIn("  1 _\\*/*\\*/*\\o/\n  2\\*/*\\b/*\\*/o\\\n", drawn)
        self.assertEqual(
            run("hint - --mines 11", stdin=drawn.split("\n", 1)[1]).stdout.split("\n")[1:],
            drawn.split("\n")[1:],
        )
        hexagons = run("hint - --mines 1 --grid hex", stdin="1??\n1??\n").stdout
        self.assertRegex(hexagons, r"\n  1 1 . .\n  2  1 . .\n")

    def test_pictures_have_an_outline_for_each_cell(self):
        for grid, corners in [("square", 4), ("hex", 6), ("triangle", 3)]:
            order = ["generate --density 18% --seed s --grid", grid, "--template", HEART]
            picture = xml.dom.minidom.parseString(run(*order, "--format svg").stdout)
            outlines = "".join(
                path.getAttribute("d") for path in picture.getElementsByTagName("path")
            )
            self.assertEqual(
                len(re.findall("[ML]", outlines)), corners * HEART.read_text().count("?")
            )
            self.assertEqual(run(*order, "--format html").stdout.count("<figure"), 2)

    def test_a_pack_keeps_its_grids_and_knows_their_symmetries(self):
        sections = [
            {"count": 3, "grid": "hex", "wrap": True, "sizes": ["6x6/6", "8x6/9"], "sorted": True},
            {
                "count": 3,
                "template": ["_?????", "?*????", "??????", "????S?", "??????"],
                "mines": 5,
                "sorted": True,
            },
        ]
        recipe, folder = (
            write(scratch() / "recipe", {"seed": "s", "unique": True, "sections": sections}),
            scratch() / "pack",
        )
        for _ in range(2):
            run("pack --recipe", recipe, "--out", folder)
        run("verify", folder)
        boards = run_json("convert", folder)
        self.assertEqual([board.get("wrap") for board in boards], [True] * 3 + [None] * 3)
        self.assertEqual(
            {board["rows"][0][0] + board["rows"][1][1] for board in boards[3:]}, {"_*"}
        )
        with Server() as server:
            run(
                "pack --recipe",
                recipe,
                "--out",
                remote := scratch() / "pack",
                "--server",
                server.grpc,
            )
        self.assertEqual(run_json("convert", remote), boards)
        # All layouts of one mine on a wrapping board are one, moved.
        lonely = "pack --size 6x6 --wrap --grid triangle --mines 1 --unique --count 2 --out"
        self.assertIn("different", run(lonely, scratch(), expect=1).stderr)


class Templates(Case):
    def test_the_examples_keep_what_is_drawn_on_every_grid(self):
        paths = sorted(set((ROOT / "examples/templates").iterdir()) - {HEART.with_name("flag.txt")})
        self.assertEqual(len(paths), 5)
        for path in paths:
            drawn = "".join(
                line for line in path.read_text().split("\n") if not line.startswith("#")
            )
            for grid in GRIDS[::2] if "*" not in drawn else GRIDS[:1]:
                [board] = run_json(
                    "generate --density 20% --difficulty 4.. --seed s --template", path, grid
                )
                self.assertRegex(
                    "".join(board["rows"]), "^" + re.escape(drawn).replace("\\?", "[.*]") + "$"
                )
                self.assertEqual(board["mineCount"], round(0.2 * len(drawn.replace("_", ""))))

    def test_it_reads_as_people_type_it(self):
        def board_of(text):
            return codes_of(
                "generate --mines 5 --seed s --template", write(scratch() / "t.txt", text)
            )

        rows = ["_??_??_", "???????", "?*??S??", "?...???", "_?????_"]
        wanted = board_of("\n".join(rows))
        for text in [
            "\ufeff# A heart\r\n\r\n" + "\r\n".join(rows) + "\r\n\r\n",
            "```\n"
            + "\n".join(rows).replace("*", "X").replace("S", "s").replace("...", "…")
            + "\n```",
            "\n".join("    " + row.replace("_", " ").rstrip() for row in rows),
            "\n".join(row.rstrip("_") for row in rows),
            "\n".join(" " * (y % 2) + " ".join(row) for y, row in enumerate(rows)),
            "\n".join(",".join(row).replace("_", "") for row in rows),
            "\n".join("\t".join(row).replace("_", "") for row in rows),
        ]:
            self.assertEqual(board_of(text), wanted, text)

    def test_a_fault_is_named_with_its_place(self):
        for text, words, code in [
            ("?????\n????\n?????", "t.txt:2: ragged rows", 2),
            ("_###_\n#####", 't.txt:1: "#" is not a cell; a template has ?', 2),
            ("? ? ?\n?   ?\n? ? ?", "t.txt:2: with spaces between the cells, write _", 2),
            ("S????\n????S", "t.txt:2: there are two starts", 2),
            ("S*???\n?????", "A1 is a drawn mine or touches one", 2),
            ("***??\n*****\n?????\n?????\n?????", "8 drawn", 2),
            ("S???_?\n????_?\n????__", "F1 and F2 cannot be reached from the start", 1),
            ("*.*???\n***??S\n??????", "\n*!*???\n***???\n??????\n", 1),
        ]:
            path = write(scratch() / "t.txt", text)
            self.assert_refused(words, "generate --mines 6 --template", path, expect=code)

    def test_drawn_cells_that_make_a_fifty_fifty_are_shown(self):
        path = write(scratch() / "t.txt", "?**.*???\n?*??*???\n????????\n??????S?\n")
        error = run("generate --mines 7 --template", path, expect=1).stderr
        self.assertIn("C1 and D1 would need a guess", error)
        self.assertIn("\n?*!!*???\n?*??*???\n", error)


class Dailies(Case):
    def test_a_pin_of_another_grid_must_say_so(self):
        [board] = run_json("generate --size 8x6 --mines 8 --grid hex")
        [heart] = run_json("generate --density 15% --template", HEART)
        with studio() as server:
            for other in (board, heart):
                self.assert_fails(Code.INVALID_ARGUMENT, "--any-grid", pin, server, other)
            server.call(
                "PinDailyBoard", {**TOMORROW, "board": board, "anyGrid": True}, **by("editor")
            )
            server.set_time(MIDNIGHT)
            served = server.call("GetDailyBoard", TOMORROW)["board"]
            self.assertEqual((served["grid"], served["code"]), ("GRID_HEX", board["code"]))
            classic = server.call("DealClassicBoard", {**TOMORROW, "click": {"x": 1}})["board"]
            self.assertEqual(classic["grid"], "GRID_HEX")
            self.assertIn(board["code"], run("archive export --data", server.data).stdout)

    def test_the_weekly_example_has_another_kind_of_board_each_day(self):
        example, data = ROOT / "examples/weekly.json", scratch()
        write(data / "secret", "sixteen bytes or more")
        week = "daily --from 2026-03-09 --to 2026-03-15 --density special --data"
        boards = [daily["board"] for daily in run_json(week, data, "--schedule", example)]
        kinds = {(b.get("grid"), b.get("wrap"), "".join(b["rows"]).count("_")) for b in boards}
        self.assertEqual(len(kinds), 7)
        clues = [("~" in "".join(b["rows"]), "zones" in b) for b in boards]
        self.assertEqual(clues[:4], [(False, False), (True, False), (True, True), (False, False)])
        printed = write(
            scratch() / "schedule.json", run("schedule --data", data, "--schedule", example).stdout
        )
        again = run_json(week, data, "--archive none --schedule", printed)
        self.assertEqual([daily["board"] for daily in again], boards)


class Maps(Case):
    @classmethod
    def setUpClass(cls):
        cls.server = Server("--max-side 32 --token-file", write(scratch() / "tokens", "a-key"))
        cls.addClassCleanup(cls.server.stop)

    def test_anyone_gets_the_cells_and_neighbours_of_a_code(self):
        for kind in every_kind():
            (board,) = run_json("generate --mines 9 --seed s", *kind)
            request = {"board": {"code": board["code"]}}
            reply = self.server.fetch("/v1/boards:map", request).json
            for field in ("rows", "start", "code", "mineCount", "threeBv", "grid", "wrap"):
                self.assertEqual(reply["board"].get(field), board.get(field))
            self.assertNotEqual(reply["board"]["kind"], "KIND_GUESS_FREE")
            touching = {
                (each["cell"]["x"], each["cell"]["y"]): {
                    (n["x"], n["y"]) for n in each["neighbours"]
                }
                for each in reply["map"]["cells"]
            }
            places = [(x, y) for y in range(8) for x in range(8) if board["rows"][y][x] != "_"]
            self.assertEqual(list(touching), places)
            self.assertEqual(touching, {place: neighbours(board, *place) for place in places})

    def test_an_outline_goes_clockwise_and_repeats_in_steps(self):
        reply = self.server.call(
            "GetMap", {"board": {"rows": ["..."] * 2, "grid": "GRID_TRIANGLE"}}
        )
        first, _, third = (each["outline"] for each in reply["map"]["cells"][:3])
        self.assertEqual(first, [{"x": 0.8, "y": 0}, {"x": 1.6, "y": 1.386}, {"x": 0, "y": 1.386}])
        self.assertAlmostEqual(third[0]["x"] - first[0]["x"], 2 * reply["map"]["step"]["x"])

    def test_plain_squares_have_none_whatever_their_size(self):
        (code,) = codes_of("classic --size 255x255 --mines 9 --click 0,0 --seed s")
        reply = self.server.fetch("/v1/boards:map", {"board": {"code": code}}).json
        self.assertEqual((list(reply), reply["board"]["width"]), (["board"], 255))

    def test_a_damaged_code_is_refused(self):
        (code,) = codes_of("generate --size 8x8 --mines 9 --grid hex")
        request = {"board": {"code": code[:-2]}}
        self.assert_fails(Code.INVALID_ARGUMENT, "checksum", self.server.call, "GetMap", request)


class Libraries(Case):
    def test_a_game_gives_its_geometry_and_is_won_by_hints(self):
        for kind in every_kind():
            [board] = run_json("generate --mines 13 --seed s", *kind)
            game = noguess.Game(board)
            self.assertEqual(set(game.neighbours((1, 0))), neighbours(board, 1, 0))
            corners = {"GRID_HEX": 6, "GRID_TRIANGLE": 3}.get(board.get("grid"), 4)
            self.assertEqual(len(game.outline((1, 0))), corners)
            while safe := noguess.hint(game.position()).safe:
                game.open(safe[0])
            self.assertEqual(game.outcome, "OUTCOME_WON")
            replay = noguess.replay(board, game.moves())
            self.assertEqual((replay.guesses, replay.three_bv_solved), ([], board["threeBv"]))

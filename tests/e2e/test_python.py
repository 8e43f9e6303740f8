"""The Python package, round this build's library. tests/embed tries the wheel itself."""

import itertools
import json
import pickle
import threading
import time
from xml.etree import ElementTree

from harness import BOARD, ENDLESS, POSITION, Case, run_json
import noguess


class Orders(Case):
    def test_a_recipes_keys_and_the_apis_fields_give_the_programs_board(self):
        [wanted] = run_json(
            "generate --size 12x10 --mines 25 --difficulty 10..20 --start C2 --opening ..40%",
            "--grid hex --seed é",
        )
        recipe = dict(size="12x10", mines=25, difficulty="10..20", start="C2", opening="..40%")
        api = dict(width=12, height=10, mine_count=25, difficulty={"min": 10, "max": 20})
        api.update(start=(2, 1), opening={"max": 0.4})
        for order in ({**recipe, "grid": "hex"}, {**api, "grid": "GRID_HEX"}):
            self.assertEqual(noguess.generate(seed="é", **order).board.to_dict(), wanted)

    def test_boards_come_as_they_are_needed_and_are_the_programs(self):
        wanted = run_json("generate --preset beginner --seed s --count 700")
        endless = noguess.boards(preset="beginner", seed="s")
        self.assertEqual([board.to_dict() for board in itertools.islice(endless, 700)], wanted)
        some = noguess.boards(count=5, preset="beginner", seed="s", index=3)
        self.assertEqual([board.to_dict() for board in some], wanted[3:8])
        self.assertEqual(list(noguess.boards(count=0, preset="beginner")), [])
        self.assertEqual(len(set(noguess.boards(count=50, preset="expert"))), 50)

    def test_an_error_has_its_reason_and_field_and_survives_a_pickle(self):
        with self.assertRaises(noguess.NoguessError) as caught:
            noguess.boards(count=2, size="9x9", mines=80).__next__()
        for error in (caught.exception, pickle.loads(pickle.dumps(caught.exception))):
            self.assertEqual(
                (error.status, error.reason, error.field),
                ("INVALID_ARGUMENT", "TOO_MANY_MINES", "mine_count"),
            )

    def test_bad_input_is_refused_by_name(self):
        game = noguess.Game(BOARD)
        for cause, call in [
            ('unknown key "presett"', lambda: noguess.generate(presett="expert")),
            ("difficulty", lambda: noguess.generate(preset="expert", difficulty="hard..")),
            ("given twice", lambda: noguess.generate(size="9x9", mine_count=9, mineCount=8)),
            ("given twice", lambda: noguess.generate(size="9x9", mines=9, mine_count=8)),
            ("given twice", lambda: noguess.generate(size="9x9", mines=9, width=8)),
            ("a bytes cannot", lambda: noguess.generate(preset="expert", seed=b"s")),
            ("difficulty", lambda: noguess.deal_classic(click=(0, 0), preset="evil", difficulty=9)),
            ("count: it is negative", lambda: noguess.boards(count=-1, preset="expert")),
            ("timeout_ms", lambda: noguess.hint(POSITION, timeout_ms=0)),
            ("code", lambda: noguess.read_share_code("ng1\0")),
            ("out of range", lambda: game.open((2**32, 0))),
            ("not a whole number", lambda: game.open((0.5, 0))),
            ("whole numbers x and y", lambda: game.open(None)),
            ("no such field", lambda: noguess.Position(row=["?"])),
        ]:
            self.assertRaisesRegex(noguess.NoguessError, cause, call)

    def test_a_call_lets_other_threads_run(self):
        ticks, ended = [], threading.Event()

        def tick():
            while not ended.wait(0.001):
                ticks.append(time.monotonic())

        thread = threading.Thread(target=tick)
        thread.start()
        began = time.monotonic()
        with self.assertRaises(noguess.NoguessError) as caught:
            noguess.generate(timeout_ms=1500, **ENDLESS)
        ended.set()
        thread.join()
        self.assertEqual(caught.exception.status, "DEADLINE_EXCEEDED")
        self.assertTrue(any(0.2 < each - began < 1.4 for each in ticks))


class Results(Case):
    def test_they_are_typed_and_go_back_into_calls(self):
        board = noguess.generate(preset="expert", difficulty="40..60", seed="demo").board
        self.assertIsInstance(board.start, noguess.Cell)
        self.assertEqual((board.grid, board.kind), (None, "KIND_GUESS_FREE"))
        for given in (board, board.code, board.to_dict(), pickle.loads(pickle.dumps(board))):
            self.assertEqual(noguess.verify(given).difficulty, board.difficulty)
        self.assertEqual(noguess.read_share_code(noguess.write_share_code(board)).rows, board.rows)
        step = noguess.solve(board).steps[0]
        self.assertEqual(step.sentences[0].marks[0].role[:5], "ROLE_")
        self.assertIn("mine_count=99", repr(board))

    def test_hints_and_odds_are_the_programs(self):
        position = noguess.Position(rows=POSITION["rows"], mine_count=2)
        for reply, command in [
            (noguess.hint(position), "hint -"),
            (noguess.hint(POSITION, known=[]), "hint - --known none"),
            (noguess.hint(POSITION, known=["1-2"]), "hint - --known 1-2"),
            (noguess.odds(position, best=True), "odds - --best"),
        ]:
            self.assertEqual([reply.to_dict()], run_json(command, stdin=json.dumps(POSITION)))

    def test_a_board_is_a_picture_in_a_notebook(self):
        for grid in ("square", "hex"):
            board = noguess.generate(size="9x9", mines=10, grid=grid).board
            picture = ElementTree.fromstring(board._repr_svg_())
            self.assertEqual(len(picture.findall(".//{*}circle[@r='7']")), 10)


class Games(Case):
    def test_the_rules(self):
        game = noguess.Game(BOARD)
        self.assertEqual(noguess.hint(game.position()).safe, [(2, 2)])
        game.open((2, 2))
        self.assertIsNone(game.position().start)
        game.flag((1, 0))
        game.chord((1, 1))
        self.assertEqual(game.faces()[0], [1, "flag", 2, "covered", "covered"])
        self.assertEqual((game.mines_counter, game.outcome), (1, "OUTCOME_UNFINISHED"))
        game.open((3, 0))
        self.assertEqual((game.faces()[0][3], game.outcome), ("exploded", "OUTCOME_LOST"))
        self.assertEqual((game.extent(), game.middle((0, 0))), ((5, 3), (0.5, 0.5)))

    def test_a_strict_game_counts_refusals_and_keeps_the_rest_by_its_own_clock(self):
        now = 0
        game = noguess.new_game(BOARD, strict=True, clock=lambda: now)
        taken = []
        for now, cell in [(1000, (0, 0)), (5000, (2, 2)), (5700, (1, 0)), (5900, (0, 0))]:
            taken.append(game.open(cell))
        self.assertEqual((taken, game.refusals), ([False, True, False, True], 2))
        self.assertEqual([move.time_ms for move in game.moves()], [0, 900])
        self.assertEqual(noguess.replay(BOARD, game.moves()).stalls[0].seconds, 0.9)
        early = noguess.Move(action="ACTION_OPEN", cell=(2, 0), time_ms=899)
        self.assertRaises(noguess.NoguessError, game.play, early)

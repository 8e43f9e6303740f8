"""The program against the second implementation of its specification."""

from harness import SECRET, Case, run_json, scratch, write
from reference import LEVELS, Order, daily_seed


def summary(board):
    mines = {i for i, cell in enumerate("".join(board["rows"])) if cell == "*"}
    return board["start"]["y"] * board["width"] + board["start"]["x"], mines, board["method"].removeprefix("METHOD_").lower()


class Specification(Case):
    def compare(self, order, count, method):
        start = "random" if order.given_start is None else "{1},{0}".format(*divmod(order.given_start, order.width))
        flags = (f"classic --click {start} --placement {method}" if method in ("deferred", "relocation")
                 else f"generate --start {start} --method {order.method} --level {LEVELS[order.levels[0]]}..{LEVELS[order.levels[1]]} --3bv {order.three_bv[0]}..{order.three_bv[1]}")
        boards = run_json(flags, f"--size {order.width}x{order.height} --mines {order.count} --count {count} --generator-version 1 --seed", ["é /seed"])
        self.assertEqual([summary(board) for board in boards], [order.board("é /seed", index) for index in range(count)])
        self.assertIn(method, {summary(board)[2] for board in boards})
        self.assertEqual([board["threeBv"] for board in boards], [order.clicks(summary(board)[1]) for board in boards])

    def test_classic(self):
        self.compare(Order(30, 16, 99, start=40, method="deferred"), 5, "deferred")
        self.compare(Order(5, 4, 12, start=7, method="relocation"), 10, "relocation")

    def test_reject(self):
        self.compare(Order(9, 9, 10), 20, "reject")
        self.compare(Order(16, 16, 40, start=0), 5, "reject")
        self.compare(Order(7, 7, 9, levels=(2, 2)), 2, "reject")

    def test_tiny_boards_and_ladders(self):
        for width, height, mines in [(3, 3, 2), (4, 3, 3), (3, 3, 4), (9, 2, 0), (9, 2, 2), (2, 7, 4), (2, 12, 8)]:
            self.compare(Order(width, height, mines), 8, "reject")

    def test_stir(self):
        self.compare(Order(7, 6, 15, start=24), 3, "stir")
        self.compare(Order(8, 8, 14, levels=(0, 0), method="stir"), 3, "stir")

    def test_carve(self):
        self.compare(Order(7, 7, 30, start=24), 2, "carve")

    def test_repair(self):
        self.compare(Order(10, 10, 22, method="repair"), 5, "repair")
        self.compare(Order(65, 64, 600, levels=(0, 1), start=2000, method="repair"), 1, "repair")

    def test_steer(self):
        self.compare(Order(8, 8, 10, three_bv=(30, 32), method="stir"), 2, "stir")
        self.compare(Order(7, 7, 10, levels=(3, 3), method="repair"), 3, "repair")

    def test_dailies(self):
        storage = ["--archive", "none", "--schedule", "ungraded", "--secret-file", write(scratch() / "secret", f"\ufeff {SECRET}\r\n")]
        [daily] = run_json("daily --date 2026-03-09 --density hard", storage)
        self.assertEqual(summary(daily["board"]), Order(7, 7, 10, method="reject").board(daily_seed(SECRET, "daily", "2026-03-09", "hard"), 0))
        [classic] = run_json("classic --date 2026-03-09 --density hard --click B1", storage)
        self.assertEqual(summary(classic), Order(7, 7, 10, start=1, method="deferred").board(daily_seed(SECRET, "classic-daily", "2026-03-09", "hard"), 0))

"""Generator version 2 against the second implementation of its specification."""

import math

from harness import Case, run_json
from reference import LEVELS
from reference2 import Order
from test_specification import summary

FLAGS = {"score": "difficulty", **{name: f"{name}-stalls" for name in ("pair", "chain", "count")}}
FLAGS["deep"] = "deep-stalls"


def flags_of(order):
    start = order.given_start
    flags = f"--size {order.width}x{order.height} --mines {order.count} --method {order.method}"
    flags += " --start " + (
        "random" if start is None else "{1},{0}".format(*divmod(start, order.width))
    )
    flags += f" --level {LEVELS[order.levels[0]]}..{LEVELS[order.levels[1]]}"
    for name, (least, most) in order.ranges.items():
        if name == "opening":
            flags += f" --opening {least / 10**4}%..{most / 10**4}%"
        else:
            flags += f" --{FLAGS[name]} {least}..{'' if most == math.inf else most}"
    return flags + (f" --pattern {order.pattern}" if order.pattern else "")


class Specification(Case):
    def compare(self, order, count, method):
        boards = run_json(
            "generate --generator-version 2 --seed s", flags_of(order), f"--count {count}"
        )
        for index, board in enumerate(boards):
            start, mines, _ = expected = order.board("s", index)
            self.assertEqual(summary(board), expected)
            measures = order.measures(list(order.stalls(mines)))
            self.assertEqual(
                board["difficulty"],
                {
                    "score": measures["score"],
                    **{f"{name}Stalls": measures[name] for name in ("pair", "chain", "count")},
                    "openingShare": order.opened(mines) / (order.area - order.count),
                },
            )
        self.assertIn(method, {summary(board)[2] for board in boards})

    def test_the_difficulty_of_boards_that_were_not_ordered_by_it(self):
        self.compare(Order(8, 8, 14), 150, "reject")
        self.compare(Order(35, 18, 95, start=0), 3, "reject")

    def test_ranges_by_rejection(self):
        self.compare(
            Order(7, 7, 10, ranges={"score": (10, 14), "opening": (0, 400_000)}), 5, "reject"
        )
        self.compare(Order(7, 7, 11, ranges={"deep": (2, math.inf), "pair": (0, 1)}), 3, "reject")

    def test_ranges_by_steering(self):
        self.compare(Order(8, 8, 14, method="stir", ranges={"score": (25, 28)}), 2, "stir")
        ranges = {"chain": (1, 1), "count": (0, 0), "opening": (300_000, 500_000)}
        self.compare(Order(7, 7, 10, method="repair", ranges=ranges), 2, "repair")

    def test_lessons(self):
        for pattern in ("1-1", "1-2", "1-2-1", "1-2-2-1", "chain", "mine-count"):
            self.compare(Order(6, 6, 7, pattern=pattern), 2, "reject")
        self.compare(Order(7, 7, 10, method="stir", pattern="1-2-2-1"), 2, "stir")

    def test_a_lesson_that_takes_a_crowded_deal(self):
        class EvenDealsFail(Order):
            """They are drawn, but judging them all would take minutes."""

            even_deals = 2**30 // 256**2

            def miss(self, mines):
                self.even_deals -= 1
                return math.inf if self.even_deals >= 0 else super().miss(mines)

        self.compare(EvenDealsFail(16, 16, 6, start=136, pattern="1-2-1"), 1, "stir")

"""The methods of generator version 2 against the second implementation of their specification."""

from harness import Case, run_json
from reference2 import Order
from test_specification import summary
from test_specification2 import flags_of


class Methods(Case):
    def compare(self, order, count, method):
        boards = run_json(
            "generate --generator-version 2 --seed s", flags_of(order), f"--count {count}"
        )
        for index, board in enumerate(boards):
            self.assertEqual(summary(board), order.board("s", index))
        self.assertEqual({summary(board)[2] for board in boards}, {method})

    def test_repair(self):
        self.compare(Order(14, 12, 38, method="repair"), 10, "repair")

    def test_repair_of_a_huge_board(self):
        self.compare(Order(65, 64, 760, start=2000), 1, "repair")

    def test_repair_that_is_left_to_version_1(self):
        self.compare(Order(12, 10, 38, levels=(0, 0), start=65, method="repair"), 2, "repair")

    def test_stir(self):
        self.compare(Order(8, 7, 19, start=27), 3, "stir")
        self.compare(Order(20, 13, 62, levels=(0, 1), method="stir"), 1, "stir")
        self.compare(Order(3, 14, 10, method="stir"), 2, "stir")

    def test_stir_of_a_clearing(self):
        self.compare(Order(8, 7, 23, start=27), 2, "stir")

    def test_stir_by_windows(self):
        self.compare(Order(35, 30, 290, start=500), 1, "stir")

    def test_stir_by_windows_after_repair_has_failed(self):
        self.compare(Order(6, 175, 260, levels=(0, 0), start=0), 1, "stir")

    def test_stir_of_a_middling_board_as_a_whole(self):
        self.compare(Order(33, 32, 220, levels=(0, 1), method="stir"), 1, "stir")

    def test_carve(self):
        self.compare(Order(7, 7, 30, start=24), 1, "carve")
        self.compare(Order(65, 64, 4000, levels=(0, 1), start=2000), 1, "carve")
        self.compare(Order(33, 32, 1036, levels=(0, 1), start=0), 1, "carve")

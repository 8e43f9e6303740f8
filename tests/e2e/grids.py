"""The grids once more, from docs/grids.md, for the second implementation."""

import functools
import json

import harness  # noqa: F401
import noguess
import reference2

TILINGS = (
    "octagon snub-square cairo kite great-hexagon kagome floret dodecagon great-dodecagon "
    "great-great-dodecagon compass-dodecagon penrose-rhomb penrose-kite hat spectre"
).split()


@functools.cache
def empty_game(text):
    """A map's neighbours are data, which the unit tests hold against its outlines."""
    return noguess.new_game(json.loads(text))


def neighbours(board, x, y):
    """Of a Board or a Position in JSON."""
    rows, grid = board["rows"], board.get("grid")
    if grid not in (None, "GRID_SQUARE", "GRID_HEX", "GRID_TRIANGLE"):
        empty = {
            "rows": ["".join(c if c == "_" else "." for c in row) for row in rows],
            "grid": grid,
        }
        empty |= {"map": {"code": board["map"]["code"]}} if "map" in board else {}
        return set(map(tuple, empty_game(json.dumps(empty)).neighbours((x, y))))
    if grid == "GRID_HEX":
        offsets = [(-1, 0), (1, 0), *((dx + y % 2, dy) for dx in (-1, 0) for dy in (-1, 1))]
    elif grid == "GRID_TRIANGLE":
        base = 1 if (x + y) % 2 == 0 else -1
        offsets = [(dx, dy) for dy in (0, base) for dx in range(-2, 3)]
        offsets += [(dx, -base) for dx in (-1, 0, 1)]
    else:
        offsets = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
    width, height = len(rows[0]), len(rows)
    places = {(x + dx, y + dy) for dx, dy in offsets}
    if board.get("wrap"):
        places = {(a % width, b % height) for a, b in places}
    inside = {(a, b) for a, b in places if 0 <= a < width and 0 <= b < height}
    return {(a, b) for a, b in inside if rows[b][a] != "_"} - {(x, y)}


class Solver(reference2.Order):
    """The second implementation's rules, on the cells of one board."""

    def __init__(self, board):
        width, marks = board["width"], "".join(board["rows"])
        super().__init__(width, board["height"], board["mineCount"])
        self.cells = frozenset(cell for cell, mark in enumerate(marks) if mark != "_")
        self.area = len(self.cells)
        self.mines = frozenset(cell for cell, mark in enumerate(marks) if mark == "*")
        self.start = board["start"]["y"] * width + board["start"]["x"]
        self.around = {
            cell: frozenset(
                y * width + x for x, y in neighbours(board, cell % width, cell // width)
            )
            | {cell}
            for cell in self.cells
        }

    def block(self, cell, reach):
        cells = {cell}
        for _ in range(reach if isinstance(getattr(self, "around", None), dict) else 0):
            cells = set().union(*(self.around[each] for each in cells))
        return sorted(cells)

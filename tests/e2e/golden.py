"""The orders of the golden boards, for the libraries. It needs only Python's own modules."""

import hashlib
import json
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def keys_of(flags):
    """The same order in a recipe's keys."""
    keys = {}
    for name, value in re.findall(r"--(\S+)(?: (?!--)(\S+))?", flags):
        key = re.sub("-([a-z])", lambda letter: letter[1].upper(), name.replace("3bv", "three-bv"))
        keys[key] = value or True
    if "template" in keys:
        rows = (ROOT / keys["template"]).read_text().splitlines()
        keys["template"] = [row for row in rows if not row.startswith("#")]
    if "map" in keys:
        keys["map"] = (ROOT / keys["map"]).read_text()
    if click := re.fullmatch(r"([A-Z])(\d+)|(\d+),(\d+)", keys.get("click", "")):
        letter, row, x, y = click.groups()
        x, y = (ord(letter) - ord("A"), int(row) - 1) if letter else (int(x), int(y))
        keys["click"] = {"x": x, "y": y}
    return keys


def golden_orders(program):
    """Each order, its count, and its boards by `program`, whose signatures test_compat checks."""
    for folder, version in [(1, 1), (2, 2), (3, 3), (4, 3)]:
        for line in (ROOT / f"tests/compat/v{folder}/golden.txt").read_text().splitlines():
            command = f"{line.split(' ', 1)[1]} --seed golden --generator-version {version}"
            words = [program, *command.split(), "--format", "json"]
            output = subprocess.run(words, cwd=ROOT, check=True, capture_output=True).stdout
            order = keys_of(command)
            yield order, int(order.pop("count")), [json.loads(each) for each in output.splitlines()]


def golden_maps():
    """The signature of each tiling at some sizes, and a board with no mines on it."""
    for line in (ROOT / "tests/compat/v4/maps.txt").read_text().splitlines():
        signature, grid, width, height = line.split()
        name = "GRID_" + grid.upper().replace("-", "_")
        yield signature, {"grid": name, "rows": ["." * int(width)] * int(height)}


def signature_of(cells):
    """Of a map's cells, as the API has them."""
    numbers = []
    for cell in cells:
        numbers += [round(100 * corner[axis]) for corner in cell["outline"] for axis in "xy"]
        numbers += [place[axis] for place in [cell["cell"], *cell["neighbours"]] for axis in "xy"]
    return hashlib.sha256(",".join(map(str, numbers)).encode()).hexdigest()[:16]


def cells_of(game):
    """Of a game of the Python package."""
    return [
        {
            "cell": {"x": x, "y": y},
            "outline": [corner._asdict() for corner in game.outline((x, y))],
            "neighbours": [cell._asdict() for cell in game.neighbours((x, y))],
        }
        for y, row in enumerate(game.position().rows)
        for x, mark in enumerate(row)
        if mark != "_"
    ]


def check_package(noguess, program):
    """Returns how many boards it has compared."""
    for signature, board in golden_maps():
        assert signature_of(cells_of(noguess.new_game(board))) == signature, board["grid"]
    compared = 0
    for order, count, wanted in golden_orders(program):
        if "click" in order:
            made = (noguess.deal_classic(index=index, **order).board for index in range(count))
        else:
            made = noguess.boards(count=count, timeout_ms=600_000, **order)
        assert [board.to_dict() for board in made] == wanted, order
        compared += count
    return compared

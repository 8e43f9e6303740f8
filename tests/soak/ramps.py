"""ramps.py [COUNT]: random ramps on every grid must finish if their ranges have any board."""

import random
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
from harness import run, run_json, scratch  # noqa: E402

GRIDS = """square hex triangle octagon snub-square cairo kite great-hexagon kagome floret dodecagon
great-dodecagon great-great-dodecagon compass-dodecagon penrose-rhomb penrose-kite hat spectre"""
DEMANDS = ["", "--level single..pair", "--pair-stalls ..4", "--hidden 10%..30%", "--easy-run ..70%"]


def random_ramp(number):
    dice = random.Random(number)
    grids = GRIDS.split()
    size = f"--size {dice.randint(7, 11)}x{dice.randint(7, 11)} --density {dice.randint(15, 22)}%"
    lowest = dice.randint(0, 8)
    scores = f"--difficulty {lowest}..{lowest + dice.randint(4, 14)}"
    order = f"--grid {grids[number % len(grids)]} {size} {scores} {dice.choice(DEMANDS)}"
    return f"{order} --seed {number}", dice.randint(4, 10)


def main():
    ramps = int(sys.argv[1]) if sys.argv[1:] else 90
    falls = without_boards = 0
    for number in range(ramps):
        order, count = random_ramp(number)
        # Chance may draw a range with no board at all, which is no fault of the ramp.
        if run("generate", order, expect=None).returncode != 0:
            print(f"no board in the whole range: {order}", flush=True)
            without_boards += 1
            continue
        folder, began = scratch(), time.monotonic()
        run("pack", order, f"--ramp --count {count} --out", folder)
        seconds = time.monotonic() - began
        run("verify", folder)
        scores = [board["difficulty"]["score"] for board in run_json("convert", folder)]
        falls += scores != sorted(scores)
        print(f"{seconds:5.1f} s  {order}: {scores}", flush=True)
    assert without_boards <= 1 + ramps // 30, f"{without_boards} orders have no board"
    print(f"{ramps - without_boards} of {ramps} finished, and {falls} of them fall somewhere.")


if __name__ == "__main__":
    main()

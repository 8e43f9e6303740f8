"""ramps.py [COUNT]: random ramps on every grid must all finish, and stay in their ranges."""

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
    return f"pack {order} --ramp --count {dice.randint(4, 10)} --seed {number}"


def main():
    falls = 0
    for number in range(int(sys.argv[1]) if sys.argv[1:] else 90):
        order, folder, began = random_ramp(number), scratch(), time.monotonic()
        run(order, "--out", folder)
        seconds = time.monotonic() - began
        run("verify", folder)
        scores = [board["difficulty"]["score"] for board in run_json("convert", folder)]
        falls += scores != sorted(scores)
        print(f"{seconds:5.1f} s  {order}: {scores}", flush=True)
    print(f"All finished, and {falls} of them fall somewhere.")


if __name__ == "__main__":
    main()

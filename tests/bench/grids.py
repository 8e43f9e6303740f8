"""grids.py: prints the tables of grids in the docs. Every ratio is from one run."""

import statistics

from bench import PROGRAM, duration, medians, row, run, run_json, table, theirs, timed
from harness import ROOT

KINDS = [
    f"--grid {grid}{wrap}" for grid in ("square", "hex", "triangle") for wrap in ("", " --wrap")
]
TILINGS = [
    f"--grid {grid}"
    for grid in (
        "octagon snub-square cairo kite great-hexagon kagome floret dodecagon great-dodecagon "
        "great-great-dodecagon compass-dodecagon penrose-rhomb penrose-kite hat spectre"
    ).split()
]
VERSION_3 = "--generator-version 3 --start random"


def name_of(kind):
    return kind.removeprefix("--grid ").replace(" --", ", ")


def highest_score(order):
    """Of some that double, the highest that three boards reach in two seconds each."""
    reached = 0
    for score in (10, 20, 40, 80, 160, 320):
        flags = f"--difficulty {score}.. --count 3 --seed bench --timeout 2s --format code"
        if run(order, flags, expect=None).returncode != 0:
            break
        reached = score
    return reached


def scores():
    table("16x16", *(f"{percent}% mines" for percent in (16, 21, 27)), "Highest")
    for kind in KINDS + TILINGS:
        cells = []
        order = f"generate --size 16x16 {kind} {VERSION_3}"
        for percent in (16, 21, 27):
            boards = run_json(order, f"--density {percent}% --count 200 --seed bench")
            deciles = statistics.quantiles([b["difficulty"]["score"] for b in boards], n=10)
            cells.append(f"{deciles[4]:.0f}, {deciles[8]:.0f}")
        row(name_of(kind), *cells, highest_score(f"{order} --density 21%"))


def tilings():
    table("Tiling", "16x16, 16%", "Times faster than `sgt-mines`", "34x34, 25%")
    for kind in TILINGS:
        small = ours(f"{kind} --size 16x16 --density 16%", 300 if "dodecagon" in kind else 5000)
        large = ours(f"{kind} --size 34x34 --density 25%", 2)
        mine, peer, dense = medians(small, theirs("16x16", 40, 200), large)
        row(name_of(kind), duration(mine), f"{peer / mine:.2g}", duration(dense))


def dense():
    table("64x64", "40% mines", "In plain boards", "Slowest density")
    for kind in KINDS[1:] + TILINGS:
        order = f"{kind} --size 64x64 --density"
        mine, plain = medians(ours(f"{order} 40%", 1), ours("--size 64x64 --density 40%", 10))
        longest, percent = max((ours(f"{order} {p}%", 1)(0), p) for p in (20, 25, 39, 43, 50, 70))
        row(
            name_of(kind),
            duration(mine),
            f"{mine / plain:.2g}",
            f"{duration(longest)}, at {percent}%",
        )


def fairness():
    measures = ("clumping", "rimDensity", "pocketDensity", "threeBv")
    table("Board", "Method", "Clumping", "Rim density", "Next to the pocket", "3BV")
    for grid, size, mines in [("hex", "14x14", 55), ("cairo", "12x12", 36)]:
        order = f"bias --grid {grid} --size {size} --mines {mines} --count 2500 --timeout 1m"
        fair, *others = run_json(order, "--methods reject,repair,stir,carve")
        for other in others:
            distances = [
                (other[m]["mean"] - fair[m]["mean"]) / fair[m]["deviation"] for m in measures
            ]
            row(
                f"{grid}, {size}/{mines}", f"`{other['method']}`", *(f"{d:+.2f}" for d in distances)
            )


def ours(flags, count):
    command = f"generate {flags} {VERSION_3} --count {count} --threads 1 --format code --seed"
    return lambda turn: timed([PROGRAM], command, str(turn))[0] / count


def speed():
    table("Grid", "16x16/40", "Times faster than `sgt-mines`", "64x64, 21%", "30x30, 30%")
    heart = f"--template {ROOT}/examples/templates/heart.txt"
    for kind in [*KINDS, heart]:
        small = ours(f"{kind} --mines 40 {'--size 16x16' * (kind != heart)}", 30_000)
        large = [ours(f"{kind} --size {n}x{n} --density {p}%", 20) for n, p in [(64, 21), (30, 30)]]
        mine, peer, *others = medians(small, theirs("16x16", 40, 500), *large * (kind != heart))
        name = "square, the heart" if kind == heart else name_of(kind)
        row(
            name,
            duration(mine),
            f"{peer / mine:.3g}",
            *(map(duration, others) if others else ["", ""]),
        )


if __name__ == "__main__":
    speed()
    tilings()
    dense()
    fairness()
    scores()

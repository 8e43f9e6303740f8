"""clues.py: prints the table of docs/clues.md. Every ratio is from one run."""

import statistics

from bench import PROGRAM, duration, medians, row, run_json, table, theirs, timed

ORDERS = [
    "--level pair",
    "--hidden most --level pair",
    "--hidden most --level chain",
    "--paper --level pair",
    "--paper",
    "--zones rows,columns --hidden most --level pair",
    "--zones rows,columns --hidden 30%.. --chain-stalls 3..",
    "--zones colours --hidden most --level pair",
]


def main():
    table("10x10/25 with", "Score", "Hidden", "Zones", "Time", "In `sgt-mines` Expert boards")
    for flags in ORDERS:
        order = f"generate --size 10x10 --mines 25 --count 100 {flags}"
        boards = run_json(order, "--seed bench")
        figures = [
            (b["difficulty"]["score"], "".join(b["rows"]).count("~") / 75, len(b.get("zones", [])))
            for b in boards
        ]
        score, hidden, zones = map(statistics.median_low, zip(*figures))

        def ours(turn, order=order):
            return timed([PROGRAM], order, f"--threads 1 --format code --seed {turn}")[0] / 100

        mine, peer = medians(ours, theirs("30x16", 99, 100))
        row(f"`{flags}`", score, f"{hidden:.0%}", zones, duration(mine), f"{mine / peer:.2g}")


if __name__ == "__main__":
    main()

"""editing.py: prints the tables of docs/editing.md. Every ratio is from one run."""

import collections
import statistics
import time

from bench import PROGRAM, duration, medians, row, run_json, table, theirs, timed

import noguess

PEER = theirs("30x16", 99, 100)


def mending():
    table("Classic board", "Median", "In `sgt-mines` Expert boards", "Slowest", "Changes", "Proven")
    for flags, by, count in [
        ("--preset expert", "moving", 500),
        ("--preset expert", "giving", 500),
        ("--size 30x16 --mines 170", "moving", 30),
        ("--size 100x100 --mines 2000", "moving", 10),
    ]:
        times, results = [], []
        for board in run_json(f"classic {flags} --click P9 --seed bench --count {count}"):
            began = time.perf_counter()
            results.append(noguess.mend(board["code"], by=by))
            times.append(time.perf_counter() - began)
        [peer] = medians(PEER)
        middle = statistics.median(times)
        changes = statistics.median_low(len(result.changes) for result in results)
        proven = collections.Counter(result.proven_fewest for result in results)[True] / count
        figures = duration(middle), f"{middle / peer:.2g}", duration(max(times))
        row(f"`{flags}`, by {by}", *figures, changes, f"{proven:.0%}")


def drills():
    order = "drills --preset beginner --step"
    table("9x9/10 drill", "Time", "In `sgt-mines` Expert boards")
    for step in ("pair", "1-2-1", "chain", "count"):

        def ours(turn, step=step):
            return timed([PROGRAM], order, step, f"--count 500 --threads 1 --seed {turn}")[0] / 500

        mine, peer = medians(ours, PEER)
        row(f"`{step}`", duration(mine), f"{mine / peer:.2g}")
    table("Drills", "Peak memory")
    for count in (10_000, 1_000_000):
        row(f"{count:,}", f"{timed([PROGRAM], order, f'pair --count {count} --seed s')[1]:.0f} MB")


if __name__ == "__main__":
    mending()
    drills()

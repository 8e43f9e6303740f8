"""difficulty.py: prints the tables of docs/difficulty.md and solver.md, each from one run."""

import collections
import statistics

from bench import PROGRAM, duration, medians, row, run_json, scratch, table, theirs, timed, write
from player import rank_correlation

VERSION_3 = "--generator-version 3 --seed bench"
PACED = "--preset expert --peak 40%..85% --easy-run"


def spread():
    table("Preset", "No stall", "Lower quartile", "Median", "Upper quartile", "99th percentile")
    for preset in ("beginner", "intermediate", "expert", "evil"):
        boards = run_json(f"generate --preset {preset} --count 10000", VERSION_3)
        scores = [board["difficulty"]["score"] for board in boards]
        cuts = statistics.quantiles(scores, n=100)
        row(preset, f"{scores.count(0) / 100:.0f}%", *(f"{cuts[i]:.0f}" for i in (24, 49, 74, 98)))


def player():
    table("Board", "Boards", "Rank correlation")
    for size, mines in [("11x11", 25), ("16x16", 40), ("30x16", 99)]:
        boards = run_json(f"generate --size {size} --mines {mines} --count 1000", VERSION_3)
        row(f"{size}/{mines}", len(boards), f"{rank_correlation(boards, plays=5):.2f}")


def arguments():
    kinds = [f"ARGUMENT_{kind}" for kind in ("SUM", "SUPPOSE", "CASES", "SEARCH")]
    table("Boards", "Chain and count steps", *kinds)
    for order, hundreds in [
        ("--preset expert --level chain..", 30),
        ("--preset expert --chain-stalls 3..", 15),
        ("--size 11x11 --mines 36", 80),
    ]:
        found = collections.Counter()
        for seed in range(hundreds):
            boards = run_json(f"generate {order} --count 100 --generator-version 3 --seed {seed}")
            for proof in run_json("solve -", stdin="\n".join(board["code"] for board in boards)):
                found.update(step["argument"] for step in proof["steps"])
        steps = sum(found[kind] for kind in kinds)
        row(f"`{order}`", steps, *(f"{found[kind] / steps:.2%}" for kind in kinds))


def words():
    table("14x12/40 with two deep stalls", "Steps", "Median words", "90th percentile", "Twice")
    told = {}
    for grid in ("square", "hex", "triangle"):
        order = f"--size 14x12 --mines 40 --deep-stalls 2.. --grid {grid} --count 500 --seed words"
        codes = "\n".join(board["code"] for board in run_json("generate", order))
        steps = [step for proof in run_json("solve -", stdin=codes) for step in proof["steps"]]
        told[grid] = [s["explanation"] for s in steps if s["argument"] != "ARGUMENT_UNSPECIFIED"]
    for name, texts in [*told.items(), ("all", sum(told.values(), []))]:
        tenths = statistics.quantiles([len(text.split()) for text in texts], n=10)
        twice = sum("twice" in text or "as often" in text for text in texts)
        row(name, len(texts), f"{tenths[4]:.0f}", f"{tenths[8]:.0f}", f"{twice / len(texts):.1%}")


def reach():
    def order(flags, count):
        command = f"generate {flags} --count {count} --threads 1 --format code"
        command += " --generator-version 3 --seed"
        return lambda turn: timed([PROGRAM], command, str(turn))[0] / count

    def sundays(turn):
        secret = write(scratch() / "secret", f"the secret of turn {turn}")
        storage = ["--schedule", "paced", "--archive", "none", "--secret-file", secret]
        days = [
            f"daily --from 2026-{month}-{day} --to 2026-{month}-{day}" for month, day in SUNDAYS
        ]
        return statistics.mean(timed([PROGRAM], day, storage)[0] for day in days)

    table("Order", "Time", "In `sgt-mines` Expert boards", "Goal")
    for name, measure, goal in [
        (
            "Expert, 30 pair and 5 chain stalls or more",
            order("--preset expert --pair-stalls 30.. --chain-stalls 5..", 30),
            3,
        ),
        ("Expert, no stall", order("--preset expert --difficulty 0", 500), 50),
        (
            "Expert, no run over 15%, 2 chain stalls or more, peak at 40% to 85%",
            order(f"{PACED} ..15% --chain-stalls 2..", 100),
            8,
        ),
        ("The same with 8% and 5", order(f"{PACED} ..8% --chain-stalls 5..", 30), 40),
        ("`evil`", order("--preset evil", 200), ""),
        ("The four paced dailies of a Sunday, the slowest day", sundays, 200),
    ]:
        ours, peer = medians(measure, theirs("30x16", 99, 200))
        row(name, duration(ours), f"{ours / peer:.2g}", goal)


SUNDAYS = [(month, f"{day:02}") for month in ("02", "03", "11") for day in (1, 8, 15, 22)]

if __name__ == "__main__":
    for section in (spread, player, arguments, words, reach):
        section()

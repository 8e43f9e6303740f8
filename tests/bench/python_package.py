"""python_package.py: the time of a board from Python, beside the program's in the same run."""

import time

from bench import PROGRAM, duration, medians, row, table, timed
import noguess

COUNT = 20_000


def in_python(turn):
    began = time.perf_counter()
    for board in noguess.boards(count=COUNT, preset="expert", seed=str(turn)):
        assert board.code and board.rows
    return (time.perf_counter() - began) / COUNT


def in_program(form):
    command = f"generate --preset expert --threads 1 --count {COUNT} --format {form} --seed"
    return lambda turn: timed([PROGRAM], command, str(turn))[0] / COUNT


if __name__ == "__main__":
    python, *program = medians(in_python, in_program("json"), in_program("code"))
    table("An Expert board from `boards`", "Over `--format json`", "Over `--format code`")
    row(duration(python), *(f"{python / each:.2f}" for each in program))

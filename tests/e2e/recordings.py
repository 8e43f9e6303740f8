"""Writes one game in other programs' formats, for the tests and as seeds for the fuzzer."""

import math
import struct

PLAYER = b"Ada Nobody"
ROWS = ["*.*....."] + ["........"] * 6 + ["********"]
MINES = [(x, y) for y, row in enumerate(ROWS) for x, cell in enumerate(row) if cell == "*"]
MILLISECONDS = 1900


def script(marks):
    """Each event as (ms, kind, x, y), in pixels of cells that have 16."""
    steps = "rc A1, rr A1, lc D4, lr D4, lc B1, lr J1" + ", rc B1, rr B1" * (3 if marks else 2)
    steps += ", rc C1, lc B2, lr B2, rr B2"
    events = [step.split() for step in steps.split(", ")]
    times = [0, 0, 0, 0, *range(100, 100 * (len(events) - 5), 100), MILLISECONDS, MILLISECONDS]
    return [
        (ms, kind, 16 * (ord(cell[0]) - 65) + 7, 16 * int(cell[1]) - 7)
        for ms, (kind, cell) in zip(times, events, strict=True)
    ]


def moves(marks):
    """What the script comes to. Lifting a question mark is a click that changes nothing."""
    lifted = ", chord B1" if marks else ""
    return f"flag A1, open D4, flag B1, flag B1{lifted}, flag C1, chord B2"


def mine_list(first=0):
    return struct.pack(">BBH", 8, 8, 10) + bytes(n + first for mine in MINES for n in mine)


def avf(marks, custom=False):
    level = b"\x06\x07\x07\x00\x0a" if custom else b"\x03"
    kinds = {"lc": 3, "lr": 5, "rc": 9, "rr": 17}
    events = b"".join(
        bytes([kinds[kind], 0, ms // 1000 + 1, x, ms % 1000 // 10, 0, 0, y])
        for ms, kind, x, y in script(marks)
    )
    return b"".join(
        [
            b"\x34\x1e\x01\x0c\x1f" + level,
            bytes(n + 1 for x, y in MINES for n in (y, x)),
            b"\x09[x\x07" + bytes([17 if marks else 127, 56]),
            b"[0|1.1.2020|1.1|B2T2,90]\x0c\x0c\x04" + events,
            b"\x00" * 8 + b"cs=" + b"\x07" * 17 + b"\r" + PLAYER + b"\rArbiter",
        ]
    )


def rmv(marks, version, end=16, mode=0):
    kinds = {"lc": 2, "lr": 3, "rc": 4, "rr": 5}
    scale, left, top = (1, 12, 56) if version == 1 else (2, 0, 0)
    # It has the early flag in a list, and begins with the first release.
    events = b"".join(
        bytes([kinds[kind]])
        + struct.pack(">I", ms)[1:]
        + struct.pack(">Bhh", 0, scale * x + left, scale * y + top)
        + b"\x09\x01\x01"
        for ms, kind, x, y in script(marks)[3:]
    )
    events += bytes([end]) + struct.pack(">I", MILLISECONDS)[1:]
    parts = [
        *([b"NAME:" + PLAYER + b"#"] if version == 1 else []),
        b"Viennasweeper",
        b"\x00\x01" + bytes([len(PLAYER)]) + PLAYER,
        b"\x00" * 4 + mine_list(),
        b"\x00\x01\x00\x00",
        bytes([marks, 0, mode, 0]) + (b"\x02\x00\x20" if version == 2 else b""),
        *([b"\x00\x00"] if version == 2 else []),
    ]
    head = b"*rmv\x00" + (b"\x01" if version == 1 else b"\x02\x01\x05") + b"\x00" * 4
    sizes = struct.pack(">6HIH", *map(len, parts), len(events), 4)
    return head + sizes + b"".join(parts) + events + b"\x07" * 4


def evf(version, mode=0, settings=0x80):
    """It has no question marks, whatever its settings say."""
    kinds = {"lc": 2, "lr": 3, "rc": 4, "rr": 5}
    settings = bytes([settings]) if version >= 3 else b""
    head = bytes([version, 0x80]) + settings + struct.pack(">BBHBHH", 8, 8, 10, 16, mode, 2)
    bitmap = bytes(int(row.replace("*", "1").replace(".", "0"), 2) for row in ROWS)
    # The early flag is one event, and the second button of the chord is not named.
    events = [(ms, kinds[kind], x, y) for ms, kind, x, y in script(False)]
    events[:2] = [(0, 8, 7, 9)]
    events[-3] = (events[-3][0], 9, *events[-3][2:])
    if version < 4:
        names = b"Meta\0" + PLAYER + b"\0" * (7 if version >= 2 else 6)
        body = b"".join(
            bytes([kind]) + struct.pack(">IHH", ms, x, y)[1:] for ms, kind, x, y in events
        )
        return head + struct.pack(">I", MILLISECONDS)[1:] + names + bitmap + body + b"\xff"
    names = b"XX" + b"\x01" * 16 + b"Meta\0" + PLAYER + b"\0\0\0" + b"\x00\x02id"
    body = b"".join(
        struct.pack(">BHBBhh", 255, ms - before[0], kind, 0, x - before[2], y - before[3])
        for before, (ms, kind, x, y) in zip([(0, 0, 0, 0), *events], events)
    )
    end = b"\x52\x00" + b"\x00" + b"\x00\x02\x07\x07"
    return head + struct.pack(">I", MILLISECONDS) + names + bitmap + b"\x00\x01m\0" + body + end


def button_states(marks):
    down = set()
    for ms, kind, x, y in script(marks):
        (down.add if kind[1] == "c" else down.discard)(kind[0])
        yield ms, "l" in down, "r" in down, x, y


def plain_mvf(marks, footer):
    records = b"".join(
        struct.pack(">BBBHHB", ms // 1000, ms % 1000 // 10, left + 4 * right, x, y, 0)
        for ms, left, right, x, y in list(button_states(marks))[:-2]
    )
    # The buttons are still down at the end.
    records += struct.pack(">BBBHHB", 1, 90, 5, 23, 25, 0)
    tail = (struct.pack(">HB", 1, 90) + PLAYER).ljust(footer)
    return mine_list() + bytes([marks, 0]) + records + tail


def shuffled_mvf(marks, year, key=4711, mode=1):
    a, b = math.sqrt(key), math.sqrt(key + 1000)
    c, e = math.sqrt(a + 1000), math.sqrt(b + 1000)
    values = [math.cos(c + 1000), math.sin(math.sqrt(b)), math.cos(c)]
    values += [math.sin(math.sqrt(a) + 1000), math.cos(e), math.sin(e)]
    digits = "".join(f"{round(abs(value) * 1e8):08d}" for value in values)
    length = 5 if year == 5 else 6
    places = sorted(range(8 * length), key=lambda place: digits[place])
    records = b""
    for ms, left, right, x, y in button_states(marks):
        if year == 5:
            bits = y << 3 | x << 12 | ms % 1000 // 10 << 21 | ms // 1000 << 28
        else:
            bits = (y + 32) << 3 | (x + 32) << 14 | ms << 25
        bits |= right | left << 2
        shuffled = sum((bits >> bit & 1) << place for bit, place in enumerate(places))
        records += shuffled.to_bytes(length, "little")
    head = (b"\x11Minesweeper Clone\x092004-200%d" % year).ljust(74 if year == 5 else 71)
    time = struct.pack(">HB10x", 1, 90) if year == 5 else struct.pack(">I", MILLISECONDS)[1:]
    game = bytes([marks]) + mine_list(1) + bytes([len(PLAYER)]) + PLAYER
    count = struct.pack(">I", len(records) // length)[1:]
    return (
        head + b"\x01" * 8 + bytes([mode]) + time + game + struct.pack(">H", key) + count + records
    )


def rawvf(marks, header="RawVF_Version: Rev6\nTime: 1.900"):
    lines = [f"Player: {PLAYER.decode()}", header, "Width: 8", "Height: 8", "SquareSize: 64"]
    lines += [f"Marks: {'On' if marks else 'Off'}", "Board:"]
    lines += [row.replace(".", "0") for row in ROWS] + ["Events:", "0.000 start"]
    for ms, kind, x, y in script(marks):
        lines += [f"{ms / 1000:.3f} {kind} 1 1 ({4 * x} {4 * y})", "pressed 1 1"]
    return "\n".join([*lines, ""]).encode()


def tatham_save(steps, played=None, description="3,3,ua0000000000000ff"):
    records = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("GAME", "Mines")]
    records += [("CPARAMS", "8x8n10"), ("DESC", description), ("PRIVDESC", description[4:])]
    records += [("TIME", "1.9"), ("NSTATES", len(steps) + 1)]
    records += [("STATEPOS", (len(steps) if played is None else played) + 1)]
    records += [step if isinstance(step, tuple) else ("MOVE", step) for step in steps]
    return "".join(f"{key:8}:{len(str(value))}:{value}\n" for key, value in records).encode()


def every_recording(marks):
    """Each as (ending, bytes)."""
    yield from (("avf", avf(marks, custom)) for custom in (False, True))
    yield from (("rmv", rmv(marks, version)) for version in (1, 2))
    if not marks:
        yield from (("evf", evf(version)) for version in range(5))
        yield from (("evf", evf(version, settings=0)) for version in (3, 4))
    yield from (("mvf", plain_mvf(marks, footer)) for footer in (125, 113, 13))
    yield from (("mvf", shuffled_mvf(marks, year)) for year in (5, 7))
    yield "rawvf", rawvf(marks)
    yield "rawvf", rawvf(marks, header="Program: LlamaSweeper")

"""Checks the picture of a sentence against what its reader knows by then."""

import collections

SIDES = [("ROLE_CLUE", "ROLE_AREA"), ("ROLE_OTHER_CLUE", "ROLE_OTHER_AREA")]


def name_of(cell):
    x, y = cell
    return f"{chr(64 + x // 26) if x >= 26 else ''}{chr(65 + x % 26)}{y + 1}"


def check_marks(sentence, around, covered, known, proven):
    """`known` has 1 for a mine and 0 for a safe cell. `proven` is the same from before the open
    supposition, if there is one."""
    cells = collections.defaultdict(set)
    for mark in sentence["marks"]:
        cells[mark["role"]].add((mark["cell"]["x"], mark["cell"]["y"]))
    assert sum(map(len, cells.values())) == len(sentence["marks"]), sentence
    assert sentence["supposed"] == (proven is not None), sentence
    proven = known if proven is None else proven

    for role, truth in (("MINE", 1), ("SAFE", 0)):
        assert all(proven.get(cell) == truth for cell in cells[f"ROLE_{role}"]), sentence
        supposed = {cell for cell in known.keys() - proven.keys() if known[cell] == truth}
        assert cells[f"ROLE_SUPPOSED_{role}"] == supposed, sentence
        decided = {name_of(cell) for cell in known if known[cell] == truth}
        drawn = set(map(name_of, cells[f"ROLE_{role}"] | supposed))
        assert decided & set(sentence["values"]["mines" if truth else "safe"]) <= drawn, sentence

    in_zones = {cell for zone in sentence.get("zones", []) for cell in around(zone)} & covered
    assert in_zones - known.keys() <= cells["ROLE_AREA"] | cells["ROLE_OTHER_AREA"], sentence
    for clue, area in SIDES:
        assert not cells[clue] & covered, sentence
        touched = {cell for number in cells[clue] for cell in around(number)} & covered
        assert touched - known.keys() <= cells[area] <= touched | in_zones, sentence
    values = sentence["values"]
    named = {*values["numbers"], *([values["cell"]] if "number" in values else [])}
    assert named <= set(map(name_of, cells["ROLE_CLUE"] | cells["ROLE_OTHER_CLUE"])), sentence
    assert not cells["ROLE_CLUE"] & cells["ROLE_OTHER_CLUE"], sentence

"""Checks what sentences claim, from their ids and values and the position alone."""

import collections
import re

from marks import check_marks
from reference import fits

MINE, SAFE = 1, 0
TOTAL = "the total"
# What one supplier leaves to the next.
AtLeast = collections.namedtuple("AtLeast", "cells need")
AS_OF_A_NUMBER = {
    "thenSafe": ("then", "safe"),
    "thenMines": ("then", "mines"),
    "over": ("clash", "over"),
    "under": ("clash", "under"),
    "spares": ("clues", "spares"),
}


def cell_named(name):
    letters, row = re.fullmatch(r"([A-Z]+)(\d+)", name).groups()
    column = 0
    for letter in letters:
        column = 26 * column + ord(letter) - ord("A") + 1
    return column - 1, int(row) - 1


def cells_of_zone(zone):
    return {(cell["x"], cell["y"]) for cell in zone["cells"]}


def zone_named(zones, values):
    kinds = {"row": "ZONE_ROW", "column": "ZONE_COLUMN", values["zone"]: "ZONE_COLOUR"}
    named = (kinds.get(values["zoneKind"], "ZONE_OTHER"), values["zone"])
    return [(zone["kind"], zone["name"]) for zone in zones].index(named)


def is_possible(clues, total=None):
    """`total` is (cells, mines). Cells that no clue has are counted, and not tried one by one."""
    if total is None:
        return fits(clues) is not None
    touched = frozenset().union(*(cells for cells, _ in clues))
    spare = len(total[0] - touched)
    counts = range(max(total[1] - spare, 0), min(total[1], len(touched)) + 1)
    return bool(set(counts) & mine_counts(clues))


def mine_counts(clues):
    """How many mines the cells of the clues can have."""
    states = {(tuple(need for _, need in clues), 0)}
    left = [len(cells) for cells, _ in clues]
    for cell in dict.fromkeys(cell for cells, _ in clues for cell in sorted(cells)):
        has = [cell in cells for cells, _ in clues]
        left = [count - own for count, own in zip(left, has)]
        states = {
            (needs, mines + mine)
            for before, mines in states
            for mine in (0, 1)
            for needs in [tuple(need - mine * own for need, own in zip(before, has))]
            if all(0 <= need <= room for need, room in zip(needs, left))
        }
    return {mines for needs, mines in states if not any(needs)}


class Reader:
    """Follows one argument, and believes only what it has checked."""

    def __init__(self, around, numbers, covered, mine_count, known_mines, zones):
        # A zone is a number whose place is its index.
        self.zones = zones
        self.around = lambda at: cells_of_zone(zones[at]) if isinstance(at, int) else around(at)
        self.numbers = {**numbers, **{index: zone["mines"] for index, zone in enumerate(zones)}}
        self.covered, self.mine_count = frozenset(covered), mine_count
        self.last_name = None
        self.known = dict.fromkeys(known_mines, MINE)
        self.given = set(known_mines)
        # The numbers named since the last conclusion, in the groups in which they came.
        self.sides = []
        self.outside = []
        self.first_case = None
        self.shown = {}
        # The cells that the last sum has no mine for.
        self.spared = set()
        # The numbers named since the last supposition began.
        self.cited = set()

    def clue(self, premise):
        if isinstance(premise, AtLeast):
            return premise
        cells = self.covered if premise == TOTAL else self.covered & self.around(premise)
        need = self.mine_count if premise == TOTAL else self.numbers[premise]
        return frozenset(cells - self.known.keys()), need - len(self.mines_among(cells))

    def mines_among(self, cells):
        return {cell for cell in cells if self.known.get(cell) == MINE}

    def need(self, side):
        return sum(self.clue(premise)[1] for premise in side)

    def weights(self, side):
        return collections.Counter(cell for premise in side for cell in self.clue(premise)[0])

    def follows(self, premises, claims):
        clues = [self.clue(premise) for premise in premises if premise != TOTAL]
        total = self.clue(TOTAL) if TOTAL in premises else None
        touched = set().union(*(cells for cells, _ in clues))
        # One cell that no number touches stands for them all.
        tried = {(cell if cell in touched else None, truth): cell for cell, truth in claims.items()}
        return claims.keys() <= self.clue(TOTAL)[0] and not any(
            is_possible([*clues, (frozenset([cell]), 1 - truth)], total)
            for (_, truth), cell in tried.items()
        )

    def read(self, sentence):
        values = sentence["values"]
        self.count, self.values = values.get("count"), values
        self.cell = values.get("cell") and cell_named(values["cell"])
        self.listed, self.mines, self.safe, self.others = (
            [cell_named(name) for name in values[key]]
            for key in ("numbers", "mines", "safe", "others")
        )
        self.claims = {**dict.fromkeys(self.mines, MINE), **dict.fromkeys(self.safe, SAFE)}
        assert "number" not in values or self.numbers[self.cell] == values["number"]
        self.cited.update(self.listed, [self.cell] if "number" in values else [])
        group, name = sentence["id"].split(".")
        # A supposition lasts to the end of the sentence that refutes it.
        before, was_outside = dict(self.known), list(self.outside)
        if group == "zone":
            self.cell = zone_named(self.zones, values)
            assert self.cell in sentence["zones"], sentence
            self.cited.add(self.cell)
            group, name = AS_OF_A_NUMBER.get(name, ("number", name))
        assert getattr(self, f"is_true_{group}")(name), sentence
        self.last_name = name
        known, outside = (before, was_outside) if group == "clash" else (self.known, self.outside)
        check_marks(sentence, self.around, self.covered, known, outside[0][0] if outside else None)

    def named(self, side, key="count"):
        """Takes a side of a sum, and checks its arithmetic."""
        stated = self.values.get(key)
        self.sides.append(side)
        if "terms" in self.values:
            shown = [self.numbers[number] for number in side]
            found = [shown - self.need([number]) for shown, number in zip(shown, side)]
            terms = [f"{a} − {b}" if b else f"{a}" for a, b in zip(shown, found)]
            wanted = " + ".join(
                f"({term})" if "−" in term and len(side) > 1 else term for term in terms
            )
            assert self.values["terms"] == wanted + ("" if wanted.isdigit() else f" = {stated}")
        return self.need(side) == stated

    def surplus(self, first, second):
        return set(self.weights(first) - self.weights(second))

    def is_true_number(self, name):
        mines = self.mines_among(self.around(self.cell))
        cells, need = self.clue(self.cell)
        if name in ("zero", "satisfied"):
            self.sides.append([self.cell])
            return (
                need == 0
                and (set(self.mines) == mines or isinstance(self.cell, int))
                and len(mines) == self.count
                and (name == "zero") == (not mines)
            )
        if name in ("supplies", "shares", "passes"):
            return self.is_true_supply(name, [self.cell])
        if name == "spares":
            return self.sides[-1] == [self.cell] and self.is_true_sum(name)
        return (
            self.named([self.cell])
            and {
                "full": len(cells) == need and not mines,
                "fullMore": len(cells) == need and mines,
                "needs": not mines,
                "needsMore": mines,
                "hasMine": set(self.mines) == mines and len(mines) == 1,
                "hasMines": set(self.mines) == mines and len(mines) > 1,
            }[name]
        )

    def is_true_supply(self, name, side):
        first = self.sides[-1]
        if name == self.last_name == "supplies":
            holds = self.named(side)
            self.sides[-2:] = [first + side]
            return holds
        if name == "passes":
            beyond = frozenset(self.weights(first).keys() - self.weights(side).keys())
            holds = self.named(side, "amount") and max(self.weights(first).values()) == 1
            self.sides = [[AtLeast(beyond, self.count)]]
            gap = self.need(first) - self.need(side)
            return holds and set(self.others) == beyond and self.count == gap
        covers = not self.surplus(first, side) and self.need(first) == self.count
        # A cell that counts twice must do so on both sides.
        others = self.weights(side)
        is_plain = all(weight in (1, others[cell]) for cell, weight in self.weights(first).items())
        return self.named(side) and (is_plain or self.zones) and (name == "supplies" or covers)

    def is_true_sum(self, name):
        if name in ("needs", "needsMore"):
            reduced = any(self.mines_among(self.around(number)) for number in self.listed)
            return self.named(self.listed) and reduced == (name == "needsMore") and self.count > 1
        if name in ("supplies", "shares", "passes"):
            return self.is_true_supply(name, self.listed)
        if name == "spent":
            spared, self.spared = self.spared, set()
            return (
                set(self.safe) <= spared
                and self.mines_among(self.mines) == set(self.mines)
                and self.count == len(self.safe)
                and self.learn(self.claims)
            )
        if name == "withTotal":
            self.sides[-1].append(TOTAL)
            return (self.need([TOTAL]), self.need(self.sides[-1])) == (
                self.count,
                self.values["amount"],
            )
        first, second = self.sides
        over, under = self.surplus(first, second), self.surplus(second, first)
        gap = self.need(first) - self.need(second)
        exact = set(self.mines) == over and set(self.safe) == under
        outside = under - self.weights(first).keys()
        twice = [{cell for cell, n in self.weights(side).items() if n == 2} for side in self.sides]
        if name == "rest":
            self.spared = outside
            holds = set(self.mines) == over and len(over) == gap == self.count
            return holds and self.learn(self.claims)
        if name == "spares":
            holds = gap == 0 and not over and set(self.safe) <= outside
            return holds and self.count == len(self.safe) and self.learn(self.claims)
        return {
            "twice": set(self.others) == twice[0] and twice[0] <= twice[1],
            "firstRemains": exact and not under,
            "secondRemains": exact and not over,
            "bothRemain": exact and over and under,
            "equal": exact and gap == 0 and not over,
            "larger": gap == self.count == (self.weights(first) - self.weights(second)).total(),
        }[name]

    def is_true_clues(self, name):
        if name == "together":
            needs = [int(term) for term in self.values["terms"].split(" = ")[0].split(" + ")]
            first = len(self.sides) - len(needs)
            parts = self.sides[first:]
            self.sides[first:] = [sum(parts, [])]
            return needs == list(map(self.need, parts)) and sum(needs) == self.count
        if name == "spent":
            self.shown = dict.fromkeys(self.spared, SAFE)
            return bool(self.shown)
        first, second = self.sides
        return self.need(first) == self.need(second) and not self.surplus(first, second)

    def is_true_total(self, name):
        cells, left = self.clue(TOTAL)
        if name in ("none", "full", "left"):
            return (
                self.named([TOTAL])
                and {"none": left == 0, "full": left == len(cells), "left": True}[name]
            )
        if name == "rest":
            first, second = self.sides
            others, self.spared = self.surplus(first, second), self.surplus(second, first)
            holds = len(others) == self.need(first) - self.need(second) == self.count
            return holds and set(self.mines) == others and self.learn(self.claims)
        numbers = self.sides[0]
        shared = self.weights(numbers) - self.weights([TOTAL])
        if name in ("last", "short"):
            gap = self.need(numbers) - left
            return (
                self.named([TOTAL])
                and gap == self.values.get("amount", 0)
                and bool(shared) == (name == "short")
            )
        if name == "shared":
            return set(self.mines) == set(shared) and shared.total() == self.need(numbers) - left
        return name == "spent" and self.follows(
            [*numbers, TOTAL], dict.fromkeys(self.surplus([TOTAL], numbers), SAFE)
        )

    def is_true_shape(self, name):
        cells = [self.clue(number)[0] for number in self.listed]
        xs, ys = ({number[axis] for number in self.listed} for axis in (0, 1))
        if name == "corner":
            apart = sorted(abs(x - self.cell[0]) + abs(y - self.cell[1]) for x, y in self.listed)
            return (len(xs), len(ys), apart) == (2, 2, [0, 1, 1])
        shared = cells[0] & cells[1]
        columns, rows = ({cell[axis] for cell in shared} for axis in (0, 1))
        if name == "triangle":
            return len(shared) == 3 and min(len(columns), len(rows)) > 1
        return len(rows if len(ys) == 1 else columns) > 1

    def is_true_pair(self, name):
        if self.listed:
            self.sides.append(self.listed)
            needs = [self.need([number]) for number in self.listed]
            return needs == {"oneTwoOne": [1, 2, 1], "oneTwoTwoOne": [1, 2, 2, 1]}[name]
        other = cell_named(self.values["otherCell"])
        self.sides.append([self.cell, other])
        (cells, need), (others, amount) = self.clue(self.cell), self.clue(other)
        stated = (self.count, self.values["amount"], self.values["otherNumber"])
        return (
            stated == (need, amount, self.numbers[other])
            and {
                "oneOne": need == amount == 1 and others < cells,
                "oneTwo": (need, amount) == (2, 1),
                "subset": others < cells and need > 1,
                "overlap": need > amount,
            }[name]
        )

    def learn(self, claims):
        self.known.update(claims)
        self.sides = []
        return True

    def is_true_then(self, name):
        if name.startswith("all"):
            cells, need = self.clue(TOTAL)
            self.sides = [[TOTAL]]
            return self.count == need == (0 if name == "allSafe" else len(cells))
        clues = [self.clue(number) for number in self.listed or [self.cell]]
        is_safe = name != "mines"
        wanted = {cell: SAFE if is_safe else MINE for cells, _ in clues for cell in cells}
        return (
            all(need == (0 if is_safe else len(cells)) for cells, need in clues)
            and self.claims.items() <= wanted.items()
            and self.count == len(self.claims)
            and self.learn(self.claims)
        )

    def is_true_suppose(self, name):
        if name.startswith("likewise"):
            [(first, truth)] = self.shown.items()
            self.shown.update(dict.fromkeys(self.others, truth))
            alike = all(
                self.around(cell) & self.cited == self.around(first) & self.cited
                for cell in self.others
            )
            return alike and set(self.others) <= self.clue(TOTAL)[0]
        self.cited = set()
        self.outside.append((dict(self.known), self.cell, MINE if name == "mine" else SAFE))
        return self.cell in self.clue(TOTAL)[0] and self.learn({self.cell: self.outside[-1][2]})

    def is_true_clash(self, name):
        if name in ("room", "fewCells"):
            first, second = self.sides
            beyond = self.surplus(first, second)
            holds = set(self.others) == beyond and bool(beyond) == (name == "fewCells")
            holds &= self.count == self.need(first) - self.need(second) > len(beyond)
        elif name == "lastMines":
            [first] = self.sides
            holds = self.need(first) > self.need([TOTAL]) == self.count
            holds &= max(self.weights(first).values()) == 1
        else:
            cells, need = self.clue(TOTAL if name.endswith("Total") else self.cell)
            holds = need < 0 if name.startswith("over") else need > len(cells)
        self.known, cell, truth = self.outside.pop()
        self.shown, self.sides = {cell: 1 - truth}, []
        return holds and (not name.endswith("Total") or self.count == self.need([TOTAL]))

    def is_true_cases(self, name):
        if name == "mine":
            return self.is_true_suppose(name)
        self.first_case, (self.known, cell, _) = self.known, self.outside.pop()
        return cell == self.cell and self.is_true_suppose(name)

    def is_true_eitherWay(self, name):
        second_case, (self.known, _, _) = self.known, self.outside.pop()
        self.shown = dict(self.first_case.items() & second_case.items())
        self.first_case = None
        return self.is_true_so(name)

    def is_true_search(self, name):
        self.sides.append(self.listed + [TOTAL] * (name == "withTotal"))
        return self.count == len(self.listed)

    def is_true_so(self, name):
        premises = {premise for side in self.sides for premise in side}
        shown, self.shown = {**self.known, **self.shown}, {}
        holds = (
            self.follows(premises, self.claims)
            if premises
            else self.claims.items() <= shown.items()
        )
        kinds = {"safe": (0, True), "mineAndSafe": (1, True), "minesAndSafe": (2, True)}
        fits_id = (
            (min(len(self.mines), 2), bool(self.safe)) == kinds[name]
            if name in kinds
            else name == "both" or not self.safe
        )
        return holds and fits_id and self.learn(self.claims)

    def is_true_all(self, name):
        return (
            not self.sides
            and not self.outside
            and self.count == len(self.safe)
            and self.is_true_so(name)
        )

    def is_true_many(self, name):
        if self.first_case and not self.sides:
            return self.is_true_eitherWay(name)
        return (
            self.count == len(self.claims)
            and self.cell in (self.safe or self.mines)
            and self.is_true_so(name)
        )


def check_argument(sentences, around, numbers, covered, mine_count, known_mines, zones=()):
    """Returns the cells that the last sentence gives."""
    reader = Reader(around, numbers, covered, mine_count, known_mines, zones)
    for sentence in sentences:
        reader.read(sentence)
    assert not reader.outside, "a supposition is left open"
    return reader.claims

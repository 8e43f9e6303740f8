"""Generator version 2 once more, from docs/generator.md and docs/difficulty.md."""

import itertools
import math
from dataclasses import dataclass

import methods2
import reference
from methods2 import CHAIN, COUNT, PAIR
from reference import decided

ANY = (0, math.inf)
LINES = {"1-2-1": [1, 2, 1], "1-2-2-1": [1, 2, 2, 1]}


@dataclass
class Stall:
    level: int
    known: frozenset
    found: frozenset
    cost: int


def distance(value, ends):
    return max(ends[0] - value, value - ends[1], 0)


def touching_groups(clues, size, seeds):
    """Each set of `size` numbers that has one of `seeds`, and hangs together by shared cells."""
    groups = {frozenset([number]) for number in seeds}
    for _ in range(size - 1):
        groups = {
            group | {other}
            for group in groups
            for other in clues
            if other not in group and any(clues[other][0] & clues[n][0] for n in group)
        }
    return groups


class Order(methods2.Order):
    def __init__(self, *arguments, ranges=None, pattern=None, **options):
        """`ranges` has some of score, pair, chain, count, deep, and opening in millionths."""
        super().__init__(*arguments, **options)
        self.ranges, self.pattern = ranges or {}, pattern

    def board(self, seed, index):
        deals = self.pattern and self.method == "auto" and 2 not in (self.width, self.height)
        return deals and self.lesson(seed, index) or super().board(seed, index, version=2)

    def lesson(self, seed, index):
        size = f"{self.width}x{self.height}"
        self.stream = reference.Stream("lesson", size, self.count, index, seed, version=2)
        even, crowded = (2**power // max(self.area, 64) ** 2 for power in (30, 35))
        for tried in range(even + crowded):
            self.start = self.pick(self.cells) if self.given_start is None else self.given_start
            self.pocket = self.around[self.start]
            self.free = self.area - len(self.pocket)
            if self.count > self.free:
                continue
            near = frozenset(self.block(self.start, 3)) - self.pocket
            crowd = self.deal(min(self.count, len(near) // 3) * (tried >= even), self.cells - near)
            mines = crowd | self.deal(self.count - len(crowd), crowd | self.pocket)
            if self.miss(mines) > 0:
                continue
            if tried < even:
                return self.start, mines, "reject"
            for _ in range(self.moves(5)):
                mines = moved if self.miss(moved := self.moved(mines)) == 0 else mines
            return self.start, mines, "stir"
        return None

    def clues(self, mines, known):
        return self.clues_on(known - mines, mines, known)

    def after_singles(self, mines, known):
        while found := [c for c, need in self.clues(mines, known).values() if need in (0, len(c))]:
            known = known.union(*found)
        return known

    def pair_findings(self, mines, clues):
        pairs = touching_groups(clues, 2, clues)
        findings = {pair: decided([clues[n] for n in pair], mines) for pair in pairs}
        return {pair: cells for pair, cells in findings.items() if cells}

    def stall_at(self, mines, known):
        clues = self.clues(mines, known)
        level, numbers = PAIR, 2
        found = set().union(*self.pair_findings(mines, clues).values())
        if not found and (found := decided(list(clues.values()), mines)):
            seeds = [number for number in clues if clues[number][0] & found]
            level, numbers = CHAIN, 5
            for size in (4, 3):
                groups = touching_groups(clues, size, seeds)
                if any(decided([clues[n] for n in group], mines) for group in groups):
                    numbers = size
        if not found:
            found = decided([*clues.values(), (self.cells - known, len(mines - known))], mines)
            level, numbers = COUNT, min(max(1 + len(clues) // 2, 3), 5)
        scarcity = 3 if len(found) <= 3 else 2
        return Stall(level, known, frozenset(found), (numbers - 1) * scarcity)

    def stalls(self, mines):
        """Of a layout that wins."""
        known = self.after_singles(mines, frozenset([self.start]))
        while not mines <= known and not self.cells - mines <= known:
            yield (stall := self.stall_at(mines, known))
            known = self.after_singles(mines, known | stall.found)

    def opened(self, mines):
        cells, edge = set(), {self.start}
        while edge:
            cells |= edge
            edge = (
                set().union(*(self.around[c] for c in edge if not self.around[c] & mines)) - cells
            )
        return len(cells)

    def measures(self, stalls):
        pair, chain, count = (sum(s.level == level for s in stalls) for level in (1, 2, 3))
        score = sum(stall.cost for stall in stalls)
        return {"score": score, "pair": pair, "chain": chain, "count": count, "deep": chain + count}

    def lines(self, clues):
        """Each 1-2-1 and 1-2-2-1 along a wall, as its numbers."""
        for first, needs, (dx, dy), side in itertools.product(
            clues, LINES.values(), [(1, 0), (0, 1)], (-1, 1)
        ):
            y, x = divmod(first, self.width)
            places = [(x + i * dx, y + i * dy) for i in range(len(needs))]

            def fits(need, x, y):
                cells, own_need = clues.get(y * self.width + x, ((), 0))
                on_wall = all(
                    (cell // self.width - y if dx else cell % self.width - x) == side
                    for cell in cells
                )
                whole = need == 1 or len(cells) == 3
                return x < self.width and own_need == need and on_wall and whole

            if all(fits(need, *place) for need, place in zip(needs, places)):
                yield [y * self.width + x for x, y in places]

    def pair_pattern(self, first, second):
        needs = sorted([first[1], second[1]])
        nested = first[0] <= second[0] or second[0] <= first[0]
        return {(1, 1): "1-1", (1, 2): "1-2"}.get(tuple(needs), "subset" if nested else None)

    def faults(self, mines, stall):
        """Of a stall at the lesson's own level."""

        def enough(cells):
            return stall.found <= self.after_singles(mines, stall.known | cells)

        clues = self.clues(mines, stall.known)
        lines = list(self.lines(clues))
        if self.pattern in LINES:
            numbers = lines[0] if len(lines) == 1 else []
            cells = set().union(*(clues[number][0] for number in numbers))
            alone = len(numbers) == len(LINES[self.pattern]) and stall.found <= cells
        elif stall.level == PAIR:
            findings = self.pair_findings(mines, clues)
            numbers = set().union(*findings)
            alone = not lines and all(
                self.pair_pattern(*map(clues.get, pair)) == self.pattern and enough(cells)
                for pair, cells in findings.items()
            )
        else:
            numbers, safe = clues if stall.level == CHAIN else [], stall.found - mines
            untouched = self.cells.difference(stall.known, *(cells for cells, _ in clues.values()))
            alone = safe and all(enough(untouched if c in untouched else {c}) for c in safe)
        reduced = sum(1 for number in numbers if self.around[number] & stall.known & mines)
        return min(reduced, 3) if alone else 4

    def miss(self, mines):
        miss = super().miss(mines)
        if miss == math.inf or not (self.ranges or self.pattern):
            return miss
        stalls = list(self.stalls(mines))
        for name, value in self.measures(stalls).items():
            weight = {"score": 1, "pair": 2}.get(name, 6)
            miss += weight * distance(value, self.ranges.get(name, ANY))
        least, most = (
            share * (self.area - self.count) for share in self.ranges.get("opening", ANY)
        )
        if "opening" in self.ranges:
            miss += distance(self.opened(mines), (-(-least // 10**6), most // 10**6))
        if self.pattern:
            level = {"chain": CHAIN, "mine-count": COUNT}.get(self.pattern, PAIR)
            miss += sum(self.faults(mines, s) if s.level == level else 2 for s in stalls)
            miss += 5 * all(stall.level != level for stall in stalls)
            miss += self.play(mines)[0] > level
        return miss

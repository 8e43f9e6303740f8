"""The methods of generator version 2 once more, from docs/generator.md."""

import itertools

import reference
from reference import decided

PAIR, CHAIN, COUNT = 1, 2, 3


def clamp(value, least, most):
    return max(least, min(value, most))


def parts(clues):
    """The clues, in groups that share no cell."""
    groups = []
    for clue in clues:
        joined = [group for group in groups if group[0] & clue[0]]
        groups = [group for group in groups if not group[0] & clue[0]]
        cells = clue[0].union(*(cells for cells, _ in joined))
        groups.append((cells, [clue, *itertools.chain(*(others for _, others in joined))]))
    return [group for _, group in groups]


def by_pairs(clues):
    """The cells that only one of two clues has are mines, when its need is that much greater."""
    found = set()
    for (cells, need), (others, other_need) in itertools.permutations(clues, 2):
        if need - other_need == len(cells - others) and not cells.isdisjoint(others):
            found |= cells ^ others
    return found


class Order(reference.Order):
    def clues_on(self, numbers, mines, known):
        cells = {number: self.around[number] - known for number in numbers}
        return {number: (each, len(each & mines)) for number, each in cells.items() if each}

    def reach(self, mines, known, inner=None):
        """All that the rules decide: the board's, or those of the window with these inner cells."""
        usable = self.cells if inner is None else inner
        known, live = set(known), (known & usable) - mines
        while True:
            live = self.clues_on(live, mines, known)
            clues = set(live.values())
            found = set().union(*(cells for cells, need in clues if need in (0, len(cells))))
            if not found and self.levels[1] >= PAIR:
                found = by_pairs(clues)
            if not found and self.levels[1] >= CHAIN:
                found = set().union(*(decided(part, mines) for part in parts(clues))) - mines
            if not found and self.levels[1] == COUNT and inner is None:
                found = decided([*clues, (self.cells - known, len(mines - known))], mines) - mines
            if not found:
                return known
            known |= found
            live = set(live) | (found & usable) - mines

    def covered(self, mines, known=None):
        return self.cells - mines - self.reach(mines, known or {self.start})

    def wins(self, mines):
        return not self.covered(mines)

    def near(self, cells):
        return set().union(*(self.block(cell, 2) for cell in cells))

    def faults_of(self, mines, covered):
        opened = self.cells - covered - mines
        in_sight = {cell for cell in covered if self.around[cell] & opened}
        if in_sight and len(covered) > 32 + self.area // 16:
            return in_sight
        faults, kept, rest = set(), set(), set(covered)
        while rest:
            hole = {min(rest)}
            while (larger := self.near(hole) & rest) != hole:
                hole = larger
            rest -= hole
            others = self.cells - mines - kept - hole
            if self.levels[1] == COUNT and not self.covered(mines, others):
                kept |= hole
            else:
                faults |= hole & in_sight or hole
        return faults

    def mend(self, count):
        mines = self.deal(count, self.pocket)
        for _ in range(100):
            if not (covered := self.covered(mines)):
                return mines
            block = self.near(self.faults_of(mines, covered)) - self.pocket
            mines = mines - block | {
                c for c in sorted(block) if self.stream.below(self.free) < count
            }
            mines -= self.deal(len(mines) - count, self.cells - mines)
            mines |= self.deal(count - len(mines), mines | self.pocket)
        return None

    def clearings(self):
        for density in (43, 33, 23, 13, 3):
            safe, edge = {self.start}, [self.start]
            while len(safe) < min(self.area, 100 * (self.area - self.count) // (100 - density)):
                drawn = self.stream.below(len(edge))
                edge[drawn], edge[-1] = edge[-1], edge[drawn]
                fresh = sorted(self.around[edge.pop()] - safe)
                safe.update(fresh)
                edge += fresh
            if (mines := self.fill(self.cells - safe)) is not None:
                return mines
        return None

    def draws(self, cells):
        cells = sorted(cells)
        for place in range(len(cells)):
            drawn = place + self.stream.below(len(cells) - place)
            cells[place], cells[drawn] = cells[drawn], cells[place]
            yield cells[place]

    def offer(self, mines, cells, count, keeps):
        draws, wanted = self.draws(cells - mines), len(mines) + count
        while len(mines) < wanted and (cell := next(draws, None)) is not None:
            mines = changed if keeps(changed := mines | {cell}) else mines
        return mines

    def sweep(self, mines, cells, keeps):
        mined, safe = self.draws(cells & mines), self.draws(cells - mines)
        for _ in range(min(len(cells & mines), len(cells - mines))):
            mines = changed if keeps(changed := mines ^ {next(mined), next(safe)}) else mines
        return mines

    def fill(self, mines):
        return self.fill_by_walks(mines) if self.large else self.fill_whole(mines)

    def fill_whole(self, mines):
        cells, idle = self.cells - self.pocket, 0
        while len(mines) < self.count:
            before, mines = mines, self.offer(mines, cells, self.count - len(mines), self.wins)
            if (idle := idle + 1 if mines == before else 0) == 8:
                return None
            if len(mines) < self.count:
                mines = self.sweep(mines, cells, self.wins)
        rim = sorted(cell for cell in cells if len(self.around[cell]) < 9)
        others = sorted(cells.difference(rim))
        for _ in range(clamp((self.percent - 34) // 2, 1, 5) * (2 if self.area <= 256 else 1)):
            for cell in rim * clamp((self.percent - 22) // 3, 1, 4) if others else []:
                pair = {cell, others[self.stream.below(len(others))]}
                if len(pair & mines) == 1 and self.wins(mines ^ pair):
                    mines ^= pair
            mines = self.sweep(mines, cells, self.wins)
        return mines

    def fill_by_walks(self, mines):
        walks, share = 0, 1024 * (self.count - len(mines)) // (self.area - len(mines))
        while len(mines) < self.count:
            if (walks := walks + 1) == 25:
                return None
            before, mines = mines, self.walk(mines, share)
            missing, added = self.count - len(mines), len(mines) - len(before)
            share = min(1 + share * (missing + 4) // (added + 1), 1024)
        for _ in range(max(3 - walks, 0) + clamp((self.percent - 24) // 2, 0, 3)):
            mines = self.walk(mines, share)
        return mines

    def rectangle(self, left, top, width, height):
        columns = range(max(left, 0), min(left + width, self.width))
        rows = range(max(top, 0), min(top + height, self.height))
        return frozenset(y * self.width + x for y in rows for x in columns)

    def walk(self, mines, share):
        u, v = self.stream.below(24), self.stream.below(10)
        places = [(x, y) for y in range(-v, self.height, 10) for x in range(-u, self.width, 24)]
        windows = {(x, y): self.rectangle(x - 1, y - 1, 31, 16) for x, y in places}
        queue, known, found, last = [], set(), {self.start}, None
        while True:
            known |= found
            queue += [p for p in places if windows[p] & found and p not in queue and p != last]
            if queue:
                last = queue.pop(0)
                mines, found = self.visit(mines, known, self.rectangle(*last, 29, 14), share)
            elif self.levels[1] >= CHAIN and self.cells - known - mines:
                clues = set(self.clues_on(known - mines, mines, known).values())
                found, last = set().union(*(decided(part, mines) for part in parts(clues))), None
                if not found:
                    return mines
            else:
                return mines

    def visit(self, mines, known, inner, share):
        """The changed layout, and the cells that become known."""
        reach, opened = self.reach(mines, known, inner), known - mines
        cells = {
            c for c in inner - known if self.around[c] <= reach and not self.around[c] & opened
        }

        def keeps(changed):
            return self.reach(changed, known, inner) == reach

        if missing := self.count - len(mines):
            count = sum(self.stream.below(1024) < share for _ in cells - mines)
            mines = self.offer(mines, cells, min(count, missing), keeps)
        return self.sweep(mines, cells, keeps), reach - known

    def run(self, method):
        if method == "repair":
            mines = self.mend(self.count)
            return self.repair(self.count) if mines is None and self.method != "auto" else mines
        if method == "carve":
            clears = self.large and self.area - self.count > 128
            return self.clearings() if clears else super().run(method)
        if self.percent > 43:
            return self.clearings()
        count = min(self.count, self.free // 5)
        while (mines := self.mend(count)) is None:
            count //= 2
        return self.fill(mines)

    @property
    def percent(self):
        return 100 * self.count // max(self.free, 1)

    @property
    def large(self):
        product = (self.width + self.height) * (256 * self.count // self.free) ** 4
        return self.area > 3000 or (self.area > 1024 and product > 3 * 2**29)

    def rejection_bound(self):
        return 2**28 if self.huge else 2**30

    def first_method(self):
        if not self.large:
            return "stir" if self.percent <= 52 else "carve"
        if self.percent > 43:
            return "carve"
        return "repair" if 4 * self.count <= self.area else "stir"

"""Generator version 1 once more, from docs/generator.md. It is plain, and slow."""

import hashlib
import hmac
import itertools
import math
import struct

LEVELS = ["single", "pair", "chain", "count"]
WORD = 2**64 - 1


class Stream:
    def __init__(self, *parts, version=1):
        name = "/".join(str(part) for part in (f"noguess/{version}", *parts) if part is not None)
        self.state = struct.unpack("<4Q", hashlib.sha256(name.encode()).digest())

    def next(self):
        def rotate_left(value, by):
            return (value << by | value >> (64 - by)) & WORD

        a, b, c, d = self.state
        self.state = a ^ d ^ b, b ^ c ^ a, c ^ a ^ (b << 17 & WORD), rotate_left(d ^ b, 45)
        return (rotate_left((a + d) & WORD, 23) + a) & WORD

    def below(self, n):
        while (p := (self.next() >> 32) * n) % 2**32 < 2**32 % n:
            pass
        return p >> 32


def fits(clues):
    """Some way to satisfy the clues, which are (cells, mines), as a set of mines; or None."""
    clues = [(cells, need) for cells, need in clues if cells or need]
    if any(not 0 <= need <= len(cells) for cells, need in clues):
        return None
    if not clues:
        return set()
    cells, need = min(clues, key=lambda clue: math.comb(len(clue[0]), clue[1]))
    for mines in itertools.combinations(cells, need):
        rest = fits([(others - cells, n - len(others.intersection(mines))) for others, n in clues])
        if rest is not None:
            return rest.union(mines)
    return None


def decided(clues, mines):
    """The cells that are as in the true layout in every way to satisfy the clues."""
    cells = set().union(*(cells for cells, _ in clues))
    for cell in sorted(cells):
        if cell in cells and (other := fits([*clues, (frozenset([cell]), int(cell not in mines))])) is not None:
            cells -= other ^ mines
    return cells


class Order:
    def __init__(self, width, height, count, start=None, levels=(0, 3), three_bv=(0, 10**9), method="auto"):
        self.width, self.height, self.count, self.given_start = width, height, count, start
        self.levels, self.three_bv, self.method = levels, three_bv, method
        self.area = width * height
        self.cells = frozenset(range(self.area))
        self.huge = self.area > 4096
        self.around = [frozenset(self.block(cell, 1)) for cell in range(self.area)]

    def block(self, cell, reach):
        y, x = divmod(cell, self.width)
        return [row * self.width + column
                for row in range(max(y - reach, 0), min(y + reach + 1, self.height))
                for column in range(max(x - reach, 0), min(x + reach + 1, self.width))]

    def play(self, mines):
        """The highest level used, and the safe cells that stay covered."""
        known, hardest, level = {self.start}, 0, 0
        live = {self.start}
        while len(known - mines) + len(mines) < self.area and level <= self.levels[1]:
            clues = {n: (self.around[n] - known, len((self.around[n] - known) & mines)) for n in live if not self.around[n] <= known}
            if level == 0:
                found = set().union(*(cells for cells, need in clues.values() if need in (0, len(cells))))
            elif level == 1:
                pairs = [(clues[n], clues[m]) for n in clues for m in self.block(n, 2) if m < n and m in clues and clues[n][0] & clues[m][0]]
                found = set().union(*(decided(pair, mines) for pair in pairs))
            else:
                total = [(self.cells - known, len(mines - known))] if level == 3 else []
                found = decided([*clues.values(), *total], mines)
            known |= found
            live = set(clues) | (found - mines)
            hardest, level = (max(hardest, level), 0) if found else (hardest, level + 1)
        return hardest, self.cells - known - mines

    def wins(self, mines):
        return not self.play(mines)[1]

    def clicks(self, mines):
        zeros = {cell for cell in self.cells if not self.around[cell] & mines}
        clicks = sum(1 for cell in self.cells - mines if not self.around[cell] & zeros)
        while zeros:
            clicks, edge = clicks + 1, {zeros.pop()}
            while edge:
                edge = zeros & set().union(*(self.around[cell] for cell in edge))
                zeros -= edge
        return clicks

    def miss(self, mines):
        level, covered = self.play(mines)
        clicks = self.clicks(mines)
        return math.inf if covered else max(self.three_bv[0] - clicks, clicks - self.three_bv[1], 0) + (level < self.levels[0])

    def pick(self, cells, stream=None):
        while (cell := (stream or self.stream).below(self.area)) not in cells:
            pass
        return cell

    def deal(self, count, barred):
        left = set(self.cells - barred)
        for _ in range(count):
            left.remove(self.pick(left))
        return self.cells - barred - left

    def ladder(self):
        k, length = self.count // 2, self.area // 2
        rungs = ([[]] if k == 0 else [[r] for r in range(length)] if k == 1
                 else [[r % length, r // length] for r in range(length**2)] if k == 2
                 else [[*range(r), *range(length - k + r, length)] for r in range(k + 1)])
        return [frozenset(side * length + r if self.height == 2 else 2 * r + side for r in each for side in (0, 1)) for each in rungs]

    def passes(self, mines):
        return len(mines) == self.count and not mines & self.pocket and self.miss(mines) == 0

    def reject(self, tries):
        ladder = self.ladder() if 2 in (self.width, self.height) else None
        for _ in tries:
            mines = ladder[self.stream.below(len(ladder))] if ladder else self.deal(self.count, self.pocket)
            if self.passes(mines):
                return mines
        return None

    def repair(self, count):
        mines = self.deal(count, self.pocket)
        for _ in range(100):
            covered = self.play(mines)[1]
            if not covered:
                return mines
            opened, dealt = self.cells - covered - mines, set()
            for cell in sorted([cell for cell in covered if self.around[cell] & opened] or covered):
                if cell not in dealt:
                    block = [other for other in self.block(cell, 2) if other not in self.pocket]
                    dealt.update(block)
                    mines = mines.difference(block)
                    while len(mines) < count:
                        mines |= {block[self.stream.below(len(block))]}
        return None

    def moved(self, mines):
        room = self.cells - mines - self.pocket
        return mines - {self.pick(mines)} | {self.pick(room)} if mines and room else mines

    def move(self, mines):
        return moved if self.wins(moved := self.moved(mines)) else mines

    def moves(self, per_mine):
        return min(per_mine * min(self.count, self.free - self.count), 2**27 // self.area)

    def adjust_and_stir(self, mines, per_mine):
        refusals = 0
        while len(mines) != self.count:
            choices = self.cells - mines - self.pocket if len(mines) < self.count else {m for m in mines if self.around[m] - mines}
            if self.wins(changed := mines ^ {self.pick(choices)}):
                mines, refusals = changed, 0
            elif (refusals := refusals + 1) == 2000:
                return None
            else:
                mines = self.move(mines)
        for _ in range(self.moves(per_mine)):
            mines = self.move(mines)
        return mines

    def run(self, method):
        if method == "repair":
            return self.repair(self.count)
        if method == "carve":
            return self.adjust_and_stir(self.cells - self.pocket, 32)
        count = min(self.count, self.free // (4 if self.huge else 5))
        while (mines := self.repair(count)) is None:
            count //= 2
        return self.adjust_and_stir(mines, 5)

    def steer(self, mines):
        miss, idle = self.miss(mines), 0
        if miss == 0:
            return mines
        while miss > 0:
            new_miss = self.miss(moved := self.moved(mines))
            idle = 0 if new_miss < miss else idle + 1
            if idle == 20000 or moved == mines:
                return None
            if new_miss <= miss:
                mines, miss = moved, new_miss
        for _ in range(self.moves(5)):
            if self.miss(moved := self.moved(mines)) == 0:
                mines = moved
        return mines

    def rejection_bound(self):
        return 2**30

    def first_method(self):
        return ("carve" if 100 * self.count > (35 if self.huge else 52) * self.free
                else "repair" if self.huge and 100 * self.count <= 22 * self.free else "stir")

    def search(self):
        auto, narrow = self.method == "auto", 2 in (self.width, self.height)
        listable = narrow or math.comb(self.free, self.count) <= min(2**20, 2**26 // self.area)
        if self.method == "reject" or (auto and listable):
            layouts = self.ladder() if narrow else map(frozenset, itertools.combinations(self.cells - self.pocket, self.count))
            return None if listable and not any(map(self.passes, layouts)) else (self.reject(itertools.count()), "reject")
        if auto and (self.width + self.height) * (256 * self.count // self.free) ** 4 <= self.rejection_bound():
            if (mines := self.reject(range(2**22 // self.area))) is not None:
                return mines, "reject"
        method = self.first_method() if auto else self.method
        while True:
            if (mines := self.run(method)) is None:
                method = method if not auto else "carve" if method == "stir" else "stir"
            elif (mines := self.steer(mines)) is not None:
                return mines, method

    def board(self, seed, index, version=1):
        """The start, the mines and the method; or None if there is no such board."""
        def stream(purpose, cell):
            return Stream(purpose, f"{self.width}x{self.height}", self.count, cell, index, seed, version=version)

        starts = {cell for cell in self.cells if self.method == "relocation" or self.count <= self.area - len(self.around[cell])}
        starts = starts if self.given_start is None else {self.given_start}
        start_stream = stream("start", None)
        while starts:
            self.start = self.pick(starts, start_stream)
            self.pocket = self.around[self.start]
            self.free = self.area - len(self.pocket)
            if self.method == "deferred":
                self.stream = stream("deferred", self.start)
                return self.start, self.deal(self.count, self.pocket), self.method
            if self.method == "relocation":
                self.stream = stream("relocation", None)
                mines = self.deal(self.count, frozenset())
                return self.start, mines ^ {self.start, min(self.cells - mines)} if self.start in mines else mines, self.method
            self.stream = stream("guess-free", self.start)
            if found := self.search():
                return self.start, *found
            starts.remove(self.start)
        return None


def daily_seed(secret, purpose, date, density):
    return hmac.new(secret.encode(), f"noguess/{purpose}/{date}/{density}".encode(), "sha256").hexdigest()

#include "support/brute_clues.h"

#include <algorithm>

namespace noguess {
namespace {

void Place(const std::vector<BruteClue>& clues, uint64_t undecided, uint64_t mines,
           std::vector<uint64_t>& layouts) {
  for (const BruteClue& clue : clues) {
    const int missing = clue.count - std::popcount(clue.cells & mines);
    if (missing < 0 || missing > std::popcount(clue.cells & undecided)) return;
  }
  if (undecided == 0) return layouts.push_back(mines);
  const uint64_t next = undecided & -undecided;
  Place(clues, undecided ^ next, mines, layouts);
  Place(clues, undecided ^ next, mines | next, layouts);
}

uint64_t CellsOf(const std::vector<BruteClue>& clues) {
  uint64_t cells = 0;
  for (const BruteClue& clue : clues) cells |= clue.cells;
  return cells;
}

std::vector<std::vector<BruteClue>> ChoicesOf(const Position& position, Level level) {
  const std::vector<BruteClue> clues = BruteClues(position, level == Level::kCount);
  if (level >= Level::kChain) return {clues};
  std::vector<std::vector<BruteClue>> choices;
  for (size_t i = 0; i < clues.size(); ++i) {
    if (level == Level::kSingle) choices.push_back({clues[i]});
    for (size_t j = 0; level == Level::kPair && j < i; ++j) {
      if ((clues[i].cells & clues[j].cells) != 0) choices.push_back({clues[i], clues[j]});
    }
  }
  return choices;
}

Position Showing(const Puzzle& puzzle, uint64_t open) {
  const Size& size = puzzle.mines.size();
  Position position(size, puzzle.mines.Count());
  for (const Cell cell : CellSet::All(size).Cells()) {
    if ((open & BitsOf(size, {cell})) == 0) continue;
    if (HasBit(puzzle.extra.hidden.Row(cell.y), cell.x)) {
      position.ShowHidden(cell);
    } else {
      position.Show(cell, CountNeighboursIn(puzzle.mines, cell));
    }
  }
  if (!puzzle.extra.zones.empty()) position.SetZones(puzzle.extra.zones);
  return position;
}

CellSet Some(const CellSet& cells, unsigned percent, std::mt19937& random) {
  CellSet some(cells.size());
  for (const Cell cell : cells.Cells()) {
    if (random() % 100 < percent) some.Insert(cell);
  }
  return some;
}

void AddZone(Zone zone, Puzzle& puzzle) {
  zone.mines = std::popcount(BitsOf(puzzle.mines) & BitsOf(puzzle.mines.size(), zone.cells));
  if (!zone.cells.empty()) puzzle.extra.zones.push_back(std::move(zone));
}

void AddLinesAndColours(Puzzle& puzzle, std::mt19937& random) {
  const Size& size = puzzle.mines.size();
  const unsigned percent = 20 + random() % 80;
  for (int y = 0; y < size.height; ++y) {
    if (random() % 100 < percent) AddZone(Zone::Row(size, y), puzzle);
  }
  for (int x = 0; x < size.width; ++x) {
    if (random() % 100 < percent) AddZone(Zone::Column(size, x), puzzle);
  }
  CellSet plain = CellSet::All(size);
  for (unsigned colour = random() % 3; colour > 0; --colour) {
    const CellSet cells = Some(plain, 25, random);
    AddZone({ZoneKind::kColour, kColours[colour], cells.Cells()}, puzzle);
    plain -= cells;
  }
}

}  // namespace

uint64_t BitsOf(const Size& size, const std::vector<Cell>& cells) {
  uint64_t bits = 0;
  for (const Cell cell : cells) bits |= uint64_t{1} << size.IndexOf(cell);
  return bits;
}

BruteClue NumberClue(const Position& position, Cell cell) {
  return {BitsOf(position.size(), NeighboursOf(position.size(), cell)), position.NumberAt(cell)};
}

BruteClue ZoneClue(const Position& position, const Zone& zone) {
  return {BitsOf(position.size(), zone.cells), zone.mines};
}

BruteClue TotalClue(const Position& position) {
  return {BitsOf(CellSet::All(position.size())), position.mine_count()};
}

std::vector<BruteClue> BruteClues(const Position& position, bool use_total) {
  std::vector<BruteClue> clues;
  for (const Cell cell : (position.open() - position.hidden()).Cells())
    clues.push_back(NumberClue(position, cell));
  for (const Zone& zone : position.zones()) clues.push_back(ZoneClue(position, zone));
  if (use_total) clues.push_back(TotalClue(position));
  return clues;
}

std::vector<uint64_t> LayoutsOf(const std::vector<BruteClue>& clues, uint64_t undecided,
                                uint64_t known_mines) {
  std::vector<uint64_t> layouts;
  Place(clues, undecided & CellsOf(clues), known_mines, layouts);
  return layouts;
}

BruteVerdicts FollowsFrom(const std::vector<BruteClue>& clues, uint64_t undecided,
                          uint64_t known_mines) {
  BruteVerdicts verdicts = {undecided & CellsOf(clues), undecided & CellsOf(clues)};
  for (const uint64_t layout : LayoutsOf(clues, undecided, known_mines)) {
    verdicts.safe &= ~layout;
    verdicts.mines &= layout;
  }
  return verdicts;
}

std::optional<Level> BruteLevel(const Puzzle& puzzle, bool use_total) {
  const Size& size = puzzle.mines.size();
  const uint64_t all = BitsOf(CellSet::All(size));
  const uint64_t goal = use_total ? all & ~BitsOf(puzzle.mines) : all;
  uint64_t open = BitsOf(CellSet(size, puzzle.extra.given));
  if (puzzle.start) open |= BitsOf(size, {*puzzle.start});
  uint64_t known = 0;
  size_t hardest = 0;
  for (size_t level = 0; (goal & ~(open | known)) != 0;) {
    if (level == kLevels.size() - (use_total ? 0 : 1)) return std::nullopt;
    const uint64_t undecided = all & ~(open | known), before = known;
    for (const auto& choice : ChoicesOf(Showing(puzzle, open), kLevels[level])) {
      const BruteVerdicts verdicts = FollowsFrom(choice, undecided, before);
      open |= verdicts.safe;
      known |= verdicts.mines;
    }
    const bool progress = (undecided & (open | known)) != 0;
    if (progress) hardest = std::max(hardest, level);
    level = progress ? 0 : level + 1;
  }
  return kLevels[hardest];
}

const std::vector<Size>& SmallSizes() {
  static const std::vector<Size> kSizes = [] {
    std::vector<Size> sizes = OnEveryOtherGrid(6, 6);
    std::erase_if(sizes, [](const Size& size) { return !size.wrap; });
    for (const Size& size : OnEveryOtherGrid(5, 4)) {
      if (!size.wrap) sizes.push_back(size);
    }
    for (const Size& size : OnEveryMap(5, 5)) sizes.push_back(size);
    sizes.insert(sizes.end(), {{5, 4}, {5, 5}});
    return sizes;
  }();
  return kSizes;
}

Puzzle RandomPuzzle(int round, std::mt19937& random) {
  const Size& size = SmallSizes()[round % SmallSizes().size()];
  const int kinds = 1 + round / static_cast<int>(SmallSizes().size()) % 7;
  const bool gives = (kinds & 1) != 0, hides = (kinds & 2) != 0, has_zones = (kinds & 4) != 0;
  const Cell first = size.Contains({0, 0}) ? Cell{0, 0} : Cell{1, 1};
  const int mines = 3 + static_cast<int>(random() % (size.wrap ? 2 : 5));
  Puzzle puzzle{RandomMines(size, mines, first, random)};
  CellSet open = Some(~puzzle.mines, gives ? 10 + random() % 30 : 0, random);
  open.Insert(first);
  if (gives) puzzle.extra.given = open.Mask();
  if (!gives && (!has_zones || random() % 2 == 0)) puzzle.start = first;
  if (hides) {
    const bool is_on_paper = gives && random() % 3 == 0;
    CellSet hidden =
        is_on_paper ? ~puzzle.mines - open : Some(~puzzle.mines, 10 + random() % 70, random);
    hidden.Erase(first);
    puzzle.extra.hidden = hidden.Mask();
  }
  if (has_zones) AddLinesAndColours(puzzle, random);
  if (!puzzle.extra.can_replace_start()) puzzle.start = first;
  return puzzle;
}

Position RandomPosition(const Puzzle& puzzle, int percent, std::mt19937& random) {
  return Showing(puzzle, BitsOf(Some(~puzzle.mines, percent, random)));
}

Puzzle RandomZonedPuzzle(int round, std::mt19937& random) {
  Puzzle puzzle{RandomMines({5, 3}, 3 + round % 7, {-2, -2}, random)};
  puzzle.extra.given = Some(~puzzle.mines, round % 3 == 0 ? 20 : 0, random).Mask();
  const bool is_crowded = round % 11 == 0;
  for (int zones = is_crowded ? 18 : 3 + round % 5; zones > 0; --zones) {
    const unsigned percent = is_crowded ? 85 : 15 + random() % 50;
    const CellSet cells = Some(CellSet::All(puzzle.mines.size()), percent, random);
    AddZone({ZoneKind::kOther, "z" + std::to_string(zones), cells.Cells()}, puzzle);
  }
  return puzzle;
}

}  // namespace noguess

#include "support/brute_force.h"

#include <algorithm>
#include <cstdlib>

namespace noguess {
namespace {

// From the table in docs/grids.md.
bool IsNeighbourAt(Grid grid, Cell cell, int dx, int dy) {
  if (dy == 0) return dx != 0 && std::abs(dx) <= (grid == Grid::kTriangle ? 2 : 1);
  if (grid == Grid::kHex) return dx == 0 || dx == (cell.y % 2 == 0 ? -1 : 1);
  const bool is_at_base = (dy > 0) == ((cell.x + cell.y) % 2 == 0);
  return std::abs(dx) <= (grid == Grid::kTriangle && is_at_base ? 2 : 1);
}

template <typename Visit>
void ForEachNeighbour(const Size& size, Cell cell, Visit visit) {
  if (size.map) {
    if (!size.Contains(cell)) return;
    for (const int index : size.map->At(cell).neighbours) {
      if (const Cell other = size.map->pieces()[index].cell; size.Contains(other)) visit(other);
    }
    return;
  }
  const int reach = size.grid == Grid::kTriangle ? 2 : 1;
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -reach; dx <= reach; ++dx) {
      Cell other = {cell.x + dx, cell.y + dy};
      if (size.wrap)
        other = {(other.x + size.width) % size.width, (other.y + size.height) % size.height};
      if (size.Contains(other) && IsNeighbourAt(size.grid, cell, dx, dy)) visit(other);
    }
  }
}

bool Touch(const Size& size, Cell a, Cell b) {
  if (size.plain()) return std::abs(a.x - b.x) <= 1 && std::abs(a.y - b.y) <= 1;
  bool touch = a == b;
  ForEachNeighbour(size, a, [&](Cell each) { touch |= each == b; });
  return touch;
}

// The choices of numbers that a level may look at together.
std::vector<std::vector<Cell>> ChoicesOf(const Size& size, const std::vector<Cell>& numbers,
                                         Level level) {
  if (level >= Level::kChain) return {numbers};
  std::vector<std::vector<Cell>> choices;
  for (size_t i = 0; i < numbers.size(); ++i) {
    if (level == Level::kSingle) choices.push_back({numbers[i]});
    for (size_t j = 0; level == Level::kPair && j < i; ++j) {
      bool share = false;
      ForEachNeighbour(size, numbers[i],
                       [&](Cell each) { share |= Touch(size, each, numbers[j]); });
      if (share) choices.push_back({numbers[i], numbers[j]});
    }
  }
  return choices;
}

}  // namespace

std::vector<Cell> NeighboursOf(Size size, Cell cell) {
  std::vector<Cell> cells;
  ForEachNeighbour(size, cell, [&](Cell each) { cells.push_back(each); });
  return cells;
}

int CountNeighboursIn(const CellSet& set, Cell cell) {
  int count = 0;
  ForEachNeighbour(set.size(), cell, [&](Cell each) { count += set.Contains(each) ? 1 : 0; });
  return count;
}

std::vector<Size> OnEveryOtherGrid(int width, int height) {
  CellMask::Rows gaps{};
  gaps[0] = uint64_t{1} << (width - 1);
  gaps[height / 2] = uint64_t{3} << (width / 2);
  std::vector<Size> sizes;
  for (const Grid grid : kGrids) {
    for (const bool wrap : {false, true}) {
      for (const CellMask& mask : {CellMask(), CellMask(gaps)}) {
        const Size size = {width, height, grid, wrap, mask};
        if (!size.plain() && CheckSize(size).ok()) sizes.push_back(size);
      }
    }
  }
  for (const Size& size : OnEveryMap(width, height)) sizes.push_back(size);
  return sizes;
}

Size RandomGraph(int width, int height, int links, std::mt19937& random) {
  const int count = width * height;
  std::vector<DrawnCell> cells;
  for (int index = 0; index < count; ++index) {
    const Cell place = Size{width, height}.CellAt(index);
    const double x = place.x, y = place.y;
    cells.push_back({"", {{{{x, y}, {x + 1, y}, {x, y + 1}}}}, place, std::vector<int>()});
  }
  const auto link = [&](int a, int b) {
    std::vector<int>&of_a = *cells[a].neighbours, &of_b = *cells[b].neighbours;
    if (a == b || std::max(of_a.size(), of_b.size()) >= Map::kMostNeighbours ||
        std::ranges::count(of_a, b) > 0)
      return;
    of_a.push_back(b);
    of_b.push_back(a);
  };
  const auto near = [&](int index) {
    return std::clamp(index + static_cast<int>(random() % 17) - 8, 0, count - 1);
  };
  for (int index = 1; index < count; ++index) link(index, std::min(near(index), index - 1));
  for (int index = 0; index < count * links; ++index) link(index % count, near(index % count));
  // The last cell touches so many that its number can overflow.
  for (int index = count - 2; links > 1 && index >= std::max(count - 25, count / 3); --index)
    link(count - 1, index);
  return SizeOn(Map::Draw(cells).value());
}

std::vector<Size> OnEveryMap(int width, int height) {
  std::vector<Size> sizes;
  for (const Grid grid : kTilings) {
    const Size size = SizeOn(grid, width, height);
    if (CheckSize(size).ok() && size.Contains({1, 1})) sizes.push_back(size);
  }
  std::mt19937 random(width * height);
  for (const int links : {1, 1, 2, 3}) sizes.push_back(RandomGraph(width, height, links, random));
  Size& cut = sizes.back();
  CellMask::Rows gaps{};
  gaps[height - 1] = uint64_t{1} << (width - 1);
  cut.gaps = CellMask(gaps);
  return sizes;
}

void ForEachLayout(const Position& position, const std::vector<Cell>& numbers,
                   const std::vector<Cell>& cells, const CellSet& known_mines,
                   std::optional<int> count, const std::function<void(const CellSet&)>& visit) {
  CellSet mines = known_mines;
  CellSet undecided(position.size());
  for (const Cell cell : cells) undecided.Insert(cell);
  const std::function<void(int, int)> place = [&](int next, int placed) {
    if (count && (placed > *count || placed + std::ssize(cells) - next < *count)) return;
    for (const Cell number : numbers) {
      if (next > 0 && !Touch(position.size(), number, cells[next - 1])) continue;
      const int missing = position.NumberAt(number) - CountNeighboursIn(mines, number);
      if (missing < 0 || missing > CountNeighboursIn(undecided, number)) return;
    }
    if (next == std::ssize(cells)) return visit(mines);
    undecided.Erase(cells[next]);
    place(next + 1, placed);
    mines.Insert(cells[next]);
    place(next + 1, placed + 1);
    mines.Erase(cells[next]);
    undecided.Insert(cells[next]);
  };
  place(0, 0);
}

std::vector<CellSet> AllLayouts(const Position& position) {
  std::vector<CellSet> layouts;
  ForEachLayout(position, position.open().Cells(), (~position.open()).Cells(),
                CellSet(position.size()), position.mine_count(),
                [&](const CellSet& mines) { layouts.push_back(mines); });
  return layouts;
}

Facts BruteFacts(const Position& position, const std::vector<Cell>& numbers,
                 const CellSet& known_mines, bool use_total) {
  const CellSet undecided = ~(position.open() | known_mines);
  CellSet touched(position.size());
  for (const Cell number : numbers) {
    for (const Cell cell : NeighboursOf(position.size(), number)) touched.Insert(cell);
  }
  const CellSet rest = undecided - touched;
  Facts facts(position.size());
  facts.safe = facts.mines = use_total ? undecided : undecided & touched;
  ForEachLayout(position, numbers, (undecided & touched).Cells(), known_mines, std::nullopt,
                [&](const CellSet& mines) {
                  // The cells that no number touches take the other mines, in any order.
                  const int others = position.mine_count() - mines.Count();
                  if (use_total && (others < 0 || others > rest.Count())) return;
                  facts.safe -= others > 0 ? mines | rest : mines;
                  facts.mines &= others == rest.Count() ? mines | rest : mines;
                });
  return facts;
}

std::optional<Level> BruteLevel(const CellSet& mines, Cell start) {
  CellSet open(mines.size());
  open.Insert(start);
  CellSet known(mines.size());
  Level hardest = Level::kSingle;
  for (size_t level = 0; open != ~mines;) {
    if (level == kLevels.size()) return std::nullopt;
    Position position(mines.size(), mines.Count());
    std::vector<Cell> numbers;
    for (const Cell cell : open.Cells()) {
      position.Show(cell, CountNeighboursIn(mines, cell));
      if (CountNeighboursIn(~(open | known), cell) > 0) numbers.push_back(cell);
    }
    const int decided = (open | known).Count();
    for (const std::vector<Cell>& choice : ChoicesOf(mines.size(), numbers, kLevels[level])) {
      const Facts facts = BruteFacts(position, choice, known, kLevels[level] == Level::kCount);
      open |= facts.safe;
      known |= facts.mines;
    }
    const bool progress = (open | known).Count() > decided;
    if (progress) hardest = std::max(hardest, kLevels[level]);
    level = progress ? 0 : level + 1;
  }
  return hardest;
}

CellSet RandomMines(Size size, int count, Cell start, std::mt19937& random) {
  CellSet mines(size);
  for (int placed = 0; placed < count;) {
    const Cell cell = size.CellAt(static_cast<int>(random() % size.area()));
    if (!size.Contains(cell) || Touch(size, cell, start) || mines.Contains(cell)) continue;
    mines.Insert(cell);
    ++placed;
  }
  return mines;
}

Position RandomPosition(const CellSet& mines, int percent, std::mt19937& random) {
  Position position(mines.size(), mines.Count());
  for (const Cell cell : (~mines).Cells()) {
    if (static_cast<int>(random() % 100) < percent)
      position.Show(cell, CountNeighboursIn(mines, cell));
  }
  return position;
}

}  // namespace noguess

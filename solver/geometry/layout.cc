#include "noguess/solver/geometry/layout.h"

#include <algorithm>

#include "noguess/solver/geometry/table.h"

namespace noguess {

int ColumnsInReach(const Size& size) { return RulesOf(size.grid).reach(); }

Offset WayBetween(const Size& size, Cell from, Cell to) {
  const auto along = [&](int apart, int side) {
    if (!size.wrap) return apart;
    return 2 * apart > side ? apart - side : 2 * apart <= -side ? apart + side : apart;
  };
  return {along(to.x - from.x, size.width), along(to.y - from.y, size.height)};
}

int SmallestPocket(const Size& size) {
  if (size.plain()) return PocketArea(size, {0, 0});
  int least = size.area();
  for (int index = 0; index < size.area(); ++index) {
    if (const Cell cell = size.CellAt(index); size.Contains(cell))
      least = std::min(least, PocketArea(size, cell));
  }
  return least;
}

Point StepOf(const Size& size) {
  if (!size.map) return RulesOf(size.grid).step;
  return {size.map->extent().x / size.width, size.map->extent().y / size.height};
}

std::optional<Grid> GridNamed(std::string_view name) {
  for (const Grid grid : kGrids) {
    const GridRules& rules = RulesOf(grid);
    if (name == rules.name || name == std::string(rules.name) + "s" ||
        (rules.long_name != nullptr && name.starts_with(rules.long_name)))
      return grid;
  }
  for (auto grid = kTilings.front(); grid <= Grid::kMap;
       grid = static_cast<Grid>(static_cast<int>(grid) + 1)) {
    std::string own = GridName(grid);
    std::erase(own, '-');
    if (name == own || name == own + "s" || name == own + "al") return grid;
  }
  return std::nullopt;
}

double IndentOf(Grid grid, int y) { return RulesOf(grid).KindOf({0, y}).shift; }

char LeftEdgeOf(Grid grid, Cell cell) { return RulesOf(grid).KindOf(cell).left_edge; }

}  // namespace noguess

#include "noguess/solver/grid.h"

#include <algorithm>

#include "noguess/solver/geometry/table.h"

namespace noguess {

const char* GridName(Grid grid) {
  static constexpr std::array<const char*, kTilings.size() + 1> kOfMaps = {"octagon",
                                                                           "snub-square",
                                                                           "cairo",
                                                                           "kite",
                                                                           "great-hexagon",
                                                                           "kagome",
                                                                           "floret",
                                                                           "dodecagon",
                                                                           "great-dodecagon",
                                                                           "great-great-dodecagon",
                                                                           "compass-dodecagon",
                                                                           "penrose-rhomb",
                                                                           "penrose-kite",
                                                                           "hat",
                                                                           "spectre",
                                                                           "map"};
  return IsLattice(grid) ? RulesOf(grid).name
                         : kOfMaps.at(static_cast<size_t>(grid) - kGrids.size());
}

std::vector<Cell> Neighbours(const Size& size, Cell cell) {
  std::vector<Cell> cells;
  cells.reserve(Patch::kMostNeighbours);
  if (size.map) {
    if (size.map->IndexOf(cell) < 0) return cells;
    for (const int index : size.map->At(cell).neighbours) {
      if (const Cell other = size.map->pieces()[index].cell; size.Contains(other))
        cells.push_back(other);
    }
    return cells;
  }
  for (const Offset offset : RulesOf(size.grid).KindOf(cell).around - Patch::Middle()) {
    if (const Cell other = size.Moved(cell, offset); size.Contains(other)) cells.push_back(other);
  }
  return cells;
}

int MostNeighbours(Grid grid) {
  if (!IsLattice(grid)) return Map::kHighestNumber;
  int most = 0;
  for (const CellKind& kind : RulesOf(grid).kinds) most = std::max(most, CountIn(kind.around) - 1);
  return most;
}

int MostNeighbours(const Size& size) {
  return size.map ? size.map->most_neighbours() : MostNeighbours(size.grid);
}

std::vector<Ring> Rings(const Size& size, Cell cell) {
  if (!size.map) return {Outline(size.grid, cell)};
  return size.map->IndexOf(cell) < 0 ? std::vector<Ring>(1) : size.map->At(cell).rings;
}

std::vector<Point> Outline(const Size& size, Cell cell) {
  return std::move(Rings(size, cell).front());
}

Point Middle(const Size& size, Cell cell) {
  return !size.map                     ? Middle(size.grid, cell)
         : size.map->IndexOf(cell) < 0 ? Point()
                                       : size.map->MiddleOf(cell);
}

std::vector<Point> Outline(Grid grid, Cell cell) {
  const GridRules& rules = RulesOf(grid);
  const CellKind& kind = rules.KindOf(cell);
  std::vector<Point> corners;
  corners.reserve(kind.outline.size());
  for (const Point corner : kind.outline) {
    corners.push_back(
        {(cell.x + kind.shift + corner.x) * rules.step.x, (cell.y + corner.y) * rules.step.y});
  }
  return corners;
}

Point Middle(Grid grid, Cell cell) {
  const std::vector<Point> corners = Outline(grid, cell);
  Point sum;
  for (const Point corner : corners) sum = {sum.x + corner.x, sum.y + corner.y};
  const auto count = static_cast<double>(corners.size());
  return {sum.x / count, sum.y / count};
}

Point Extent(const Size& size) {
  if (size.map) return size.map->extent();
  Point far;
  for (const int y : {size.height - 2, size.height - 1}) {
    for (const Point corner : Outline(size.grid, {size.width - 1, y}))
      far = {std::max(far.x, corner.x), std::max(far.y, corner.y)};
  }
  return far;
}

std::optional<Slide> Slide::Between(const Size& size, Cell from, Cell to) {
  if (!size.wrap || !size.gaps.empty()) return std::nullopt;
  Slide slide(size, from, to);
  for (const int down : {1, -1}) {
    for (const int shear : {0, 1, -1}) {
      slide.down_ = down;
      slide.shear_ = shear;
      if (slide.KeepsNeighbours()) return slide;
    }
  }
  return std::nullopt;
}

Cell Slide::operator()(Cell cell) const {
  const int rows = cell.y - from_.y;
  const int x = to_.x + cell.x - from_.x + (rows % 2 == 0 ? 0 : shear_);
  return {(x + size_.width) % size_.width, (to_.y + down_ * rows + size_.height) % size_.height};
}

// A grid repeats after two cells each way.
bool Slide::KeepsNeighbours() const {
  return std::ranges::all_of(std::array<Cell, 4>{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}, [&](Cell cell) {
    std::vector<Cell> moved = Neighbours(size_, cell);
    for (Cell& each : moved) each = (*this)(each);
    return std::ranges::is_permutation(moved, Neighbours(size_, (*this)(cell)));
  });
}

}  // namespace noguess

#include "noguess/solver/geometry.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "noguess/solver/geometry/layout.h"
#include "noguess/solver/geometry/table.h"
#include "noguess/solver/geometry/tilings/tiled_map.h"
#include "noguess/solver/grid.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

namespace {

// With less, a cell would touch another on both sides.
constexpr int kLeastJoinedSide = 5;

absl::Status CheckJoinedSides(const Size& size) {
  const GridRules& rules = RulesOf(size.grid);
  for (const auto& [field, side, needs_even] :
       {std::tuple{"width", size.width, rules.alternates_across()},
        {"height", size.height, rules.alternates_down()}}) {
    if (side >= kLeastJoinedSide && (!needs_even || side % 2 == 0)) continue;
    return Invalid(field, Reason::kSideOutOfRange, side, " cannot wrap; on the ", rules.name,
                   " grid the ", field, " must be ", needs_even ? "even, and " : "", "at least ",
                   kLeastJoinedSide + (needs_even ? 1 : 0));
  }
  return absl::OkStatus();
}

absl::Status CheckGaps(const Size& size) {
  for (int y = 0; y < kMaxGridSide; ++y) {
    if ((size.gaps.Row(y) & ~(y < size.height ? LowBits(size.width) : 0)) != 0)
      return Invalid("gaps", "one lies off the board, in row ", y + 1);
  }
  return size.cell_count() < 2 ? Invalid("rows", "a board has at least 2 cells that are no gaps")
                               : absl::OkStatus();
}

absl::Status CheckMap(const Size& size) {
  const char* name = GridName(size.grid);
  if (IsLattice(size.grid))
    return size.map ? Invalid("map", "the ", name, " grid has none") : absl::OkStatus();
  if (size.wrap)
    return Invalid("wrap", size.grid == Grid::kMap ? "a map" : absl::StrCat("the ", name, " grid"),
                   " cannot wrap; only square, hex and triangle can");
  if (!size.map) {
    return size.grid == Grid::kMap
               ? Invalid("map", Reason::kMissingField, "the grid is a map, so give one")
               : Invalid("grid", "a size on the ", name, " grid must come from SizeOn");
  }
  if (size.width != size.map->width() || size.height != size.map->height())
    return Invalid("map", "it has ", size.map->height(), " rows of ", size.map->width(),
                   " places, and not ", size.height, " of ", size.width);
  for (int y = 0; y < size.height; ++y) {
    if (const uint64_t unknown = size.map->gaps().Row(y) & ~size.gaps.Row(y); unknown != 0)
      return Invalid("gaps", CellName({LowestBit(unknown), y}), " is no cell of this ",
                     size.grid == Grid::kMap ? "map" : "grid", ", so write _ there");
  }
  return absl::OkStatus();
}

int LeastSideOn(Grid grid) {
  return IsLattice(grid) || grid == Grid::kMap ? kMinSide : kLeastTiledSide;
}

}  // namespace

Size SizeOn(Grid grid, int width, int height) {
  const auto fits = [](int side) { return side >= kLeastTiledSide && side <= kMaxGridSide; };
  if (IsLattice(grid) || grid >= Grid::kMap || !fits(width) || !fits(height))
    return {width, height, grid};
  Size size = SizeOn(TiledMap(grid, width, height));
  size.grid = grid;
  return size;
}

Size SizeOn(Shared<Map> map) {
  Size size{map->width(), map->height(), Grid::kMap, false, map->gaps()};
  size.map = std::move(map);
  return size;
}

int Size::Distance(Cell a, Cell b) const {
  const auto [dx, dy] = WayBetween(*this, a, b);
  return dx * dx + dy * dy;
}

int PocketArea(Size size, Cell start) {
  if (!size.plain()) return 1 + static_cast<int>(Neighbours(size, start).size());
  const auto span = [](int at, int side) {
    return std::min(at + 1, side - 1) - std::max(at - 1, 0) + 1;
  };
  return span(start.x, size.width) * span(start.y, size.height);
}

std::string ColumnName(int x) {
  std::string name;
  for (int rest = x + 1; rest > 0; rest = (rest - 1) / 26) {
    name.push_back(static_cast<char>('A' + (rest - 1) % 26));
  }
  std::reverse(name.begin(), name.end());
  return name;
}

std::string CellName(Cell cell) { return absl::StrCat(ColumnName(cell.x), cell.y + 1); }

std::string SizeName(Size size) {
  if (size.plain()) return absl::StrCat(size.width, "x", size.height);
  std::vector<std::string> traits;
  if (size.grid != Grid::kSquare) traits.emplace_back(GridName(size.grid));
  if (size.wrap) traits.emplace_back("wrap");
  if (size.has_cut_cells()) traits.emplace_back("gaps");
  return absl::StrCat(size.width, "x", size.height, " (", absl::StrJoin(traits, ", "), ")");
}

absl::Status CheckSize(Size size, int max_side) {
  if (size.grid > Grid::kMap) return Invalid("grid", "there is no such grid");
  const bool grid_limits = !size.plain() && max_side > kMaxGridSide;
  if (grid_limits) max_side = kMaxGridSide;
  for (const auto& [field, side] : {std::pair{"width", size.width}, {"height", size.height}}) {
    if (side < LeastSideOn(size.grid) || side > max_side) {
      return Invalid(field, Reason::kSideOutOfRange, side, " is out of range; a side has ",
                     LeastSideOn(size.grid), " to ", max_side, " cells",
                     grid_limits ? " with another grid, wrapping or gaps" : "");
    }
  }
  NOGUESS_TRY(CheckMap(size));
  if (size.wrap) NOGUESS_TRY(CheckJoinedSides(size));
  return size.gaps.empty() ? absl::OkStatus() : CheckGaps(size);
}

absl::Status CheckCell(const std::string& field, Size size, Cell cell) {
  if (size.Contains(cell)) return absl::OkStatus();
  if (Size{size.width, size.height}.Contains(cell))
    return Invalid(field, Reason::kCellOffBoard, CellName(cell), " is a gap, and no cell");
  return Invalid(field, Reason::kCellOffBoard, cell.x, ",", cell.y, " is off the ", SizeName(size),
                 " board; x goes from 0 to ", size.width - 1, " and y from 0 to ", size.height - 1);
}

}  // namespace noguess

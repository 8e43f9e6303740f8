#include "noguess/solver/geometry.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "noguess/solver/geometry/layout.h"
#include "noguess/solver/geometry/table.h"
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

}  // namespace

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
  if (!size.gaps.empty()) traits.emplace_back("gaps");
  return absl::StrCat(size.width, "x", size.height, " (", absl::StrJoin(traits, ", "), ")");
}

absl::Status CheckSize(Size size, int max_side) {
  if (static_cast<size_t>(size.grid) >= kGrids.size())
    return Invalid("grid", "there is no such grid");
  const bool grid_limits = !size.plain() && max_side > kMaxGridSide;
  if (grid_limits) max_side = kMaxGridSide;
  for (const auto& [field, side] : {std::pair{"width", size.width}, {"height", size.height}}) {
    if (side < kMinSide || side > max_side) {
      return Invalid(field, Reason::kSideOutOfRange, side, " is out of range; a side has ",
                     kMinSide, " to ", max_side, " cells",
                     grid_limits ? " with another grid, wrapping or gaps" : "");
    }
  }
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

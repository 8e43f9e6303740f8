#include "noguess/solver/geometry.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/solver/reason.h"

namespace noguess {

int PocketArea(Size size, Cell start) {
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

std::string SizeName(Size size) { return absl::StrCat(size.width, "x", size.height); }

absl::Status CheckSize(Size size, int max_side) {
  for (const auto& [field, side] : {std::pair{"width", size.width}, {"height", size.height}}) {
    if (side < kMinSide || side > max_side) {
      return Invalid(field, Reason::kSideOutOfRange, side, " is out of range; a side has ",
                     kMinSide, " to ", max_side, " cells");
    }
  }
  return absl::OkStatus();
}

absl::Status CheckCell(const std::string& field, Size size, Cell cell) {
  if (size.Contains(cell)) return absl::OkStatus();
  return Invalid(field, Reason::kCellOffBoard, cell.x, ",", cell.y, " is off the ", SizeName(size),
                 " board; x goes from 0 to ", size.width - 1, " and y from 0 to ", size.height - 1);
}

}  // namespace noguess

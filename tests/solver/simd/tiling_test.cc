#include "noguess/solver/simd/tiling.h"

#include "support/drawn.h"

namespace noguess {
namespace {

bool IsUsable(const TileFrame& frame, Cell cell) {
  const int x = cell.x - frame.first_byte % frame.row_bytes * 8;
  const int y = cell.y - frame.first_byte / frame.row_bytes;
  return x >= 0 && x < 32 && HasBit(frame.usable.columns, x) && y >= frame.usable.first_row &&
         y < frame.usable.end_row;
}

TEST(Tiling, AnyTwoNumbersThatShareACellAreUsableInOneTile) {
  for (const Size& size : {Size{33, 17}, Size{57, 29}, Size{255, 40}}) {
    const Tiling tiling(size);
    for (const Cell cell : CellSet::All(size).Cells()) {
      const Cell far{std::min(cell.x + 2, size.width - 1), std::min(cell.y + 2, size.height - 1)};
      ASSERT_TRUE(std::any_of(
          tiling.frames().begin(), tiling.frames().end(),
          [&](const TileFrame& frame) { return IsUsable(frame, cell) && IsUsable(frame, far); }))
          << SizeName(size) << " " << CellName(cell);
    }
  }
}

}  // namespace
}  // namespace noguess

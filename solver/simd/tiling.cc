#include "noguess/solver/simd/tiling.h"

namespace noguess {
namespace {

constexpr int kTileColumns = 32;

int TilesAlong(int side, int tile, int step) {
  return 1 + std::max(0, (side - tile + step - 1) / step);
}

uint32_t ColumnsBetween(int first, int end) {
  return static_cast<uint32_t>((uint64_t{1} << end) - (uint64_t{1} << first));
}

}  // namespace

Tiling::Tiling(Size size, Numbers numbers)
    : size_(size),
      columns_(TilesAlong(size.width, kTileColumns, kStepX)),
      rows_(TilesAlong(size.height, kTileRows, kStepY)) {
  const int stride = CellSet(size).stride();
  const auto margin = [&](bool board_goes_on) {
    return board_goes_on || numbers == Numbers::kInner ? 1 : 0;
  };
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      const int x = std::min(column * kStepX, stride - kTileColumns);
      const int y = row * kStepY;
      const int width = std::min(size.width - x, kTileColumns);
      const int height = std::min(size.height - y, kTileRows);
      frames_.push_back({
          .first_byte = (y * stride + x) / 8,
          .row_bytes = stride / 8,
          .inside = {ColumnsBetween(0, width), 0, height},
          .usable = {ColumnsBetween(margin(x > 0), width - margin(x + width < size.width)),
                     margin(y > 0), height - margin(y + height < size.height)},
      });
    }
  }
  waiting_.resize(frames_.size());
}

std::optional<TileFrame> Tiling::OnlyTile(const Size& size) {
  if (!Serves(size) || size.width >= kTileColumns || size.height > kTileRows) return std::nullopt;
  const TileFrame::Block all = {ColumnsBetween(0, size.width), 0, size.height};
  return TileFrame{.first_byte = 0, .row_bytes = kTileColumns / 8, .inside = all, .usable = all};
}

void Tiling::WakeAround(int column, int row) {
  for (int y = std::max(row - 1, 0); y <= std::min(row + 1, rows_ - 1); ++y) {
    for (int x = std::max(column - 1, 0); x <= std::min(column + 1, columns_ - 1); ++x) {
      waiting_[y * columns_ + x] = kSingles | kPairs;
    }
  }
}

}  // namespace noguess

#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "noguess/solver/cell_set.h"
#include "noguess/solver/simd/tile_frame.h"

namespace noguess {

// Covers a board with tiles that overlap enough for any two numbers that share a cell to be
// usable in one of them, and remembers which tiles a rule has yet to visit.
class Tiling {
 public:
  // The rules that keep their own list of tiles.
  enum Rule : uint8_t { kSingles = 1, kPairs = 2 };

  // The numbers that may be used. Those on the rim of a window speak of cells beyond it.
  enum class Numbers : uint8_t { kAll, kInner };

  explicit Tiling(Size size, Numbers numbers = Numbers::kAll);

  // Elsewhere, the engines work on whole sets.
  static bool Serves(const Size& size) { return size.plain(); }
  // The tile of a plain board that is just one.
  static std::optional<TileFrame> OnlyTile(const Size& size);

  // The one of the two that suits the tiles of a board.
  template <typename T>
  static const T& Choose(const Size& size, const ByWidth<T>& choices) {
    return size.width <= 16 ? choices.narrow : choices.wide;
  }
  template <typename T>
  const T& Choose(const ByWidth<T>& choices) const {
    return Choose(size_, choices);
  }
  const std::vector<TileFrame>& frames() const { return frames_; }

  void WakeAll() { std::fill(waiting_.begin(), waiting_.end(), kSingles | kPairs); }
  // Wakes the tiles that hold `cell`.
  void Wake(Cell cell) {
    WakeAround(std::min(cell.x / kStepX, columns_ - 1), std::min(cell.y / kStepY, rows_ - 1));
  }
  // The same for each of `cells`. A board's only tile wakes even if there are none.
  void Wake(const CellSet& cells) {
    if (frames_.size() == 1) return WakeAll();
    cells.ForEachSlot([&](Slot slot) { Wake(cells.CellAt(slot)); });
  }

  // Calls `apply` on each tile that waits for `rule`, and returns whether any call returned
  // true. Such a call must have run singles to their end in its tile, or its cells be woken after.
  template <typename Apply>
  bool Sweep(Rule rule, Apply apply) {
    bool progress = false;
    for (int tile = 0; tile < std::ssize(frames_); ++tile) {
      if ((waiting_[tile] & rule) == 0) continue;
      waiting_[tile] &= ~rule;
      if (!apply(frames_[tile])) continue;
      progress = true;
      if (frames_.size() > 1) WakeAround(tile % columns_, tile / columns_);
      waiting_[tile] = kPairs;
    }
    return progress;
  }

 private:
  // Whole bytes across, so that tiles load without shifts.
  static constexpr int kStepX = 24;
  static constexpr int kStepY = 12;

  void WakeAround(int column, int row);

  Size size_;
  int columns_;
  int rows_;
  std::vector<TileFrame> frames_;
  std::vector<uint8_t> waiting_;
};

}  // namespace noguess

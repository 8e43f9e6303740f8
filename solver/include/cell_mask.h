#pragma once

#include <array>
#include <cstdint>

#include "noguess/solver/shared.h"

namespace noguess {

// The most cells along a side of a board that is not plain, and of a template.
inline constexpr int kMaxGridSide = 64;

// Some cells of such a board, which never change. Copies share them, and an empty one costs nothing
// and can be a constant.
class CellMask {
 public:
  // Bit x of row y.
  using Rows = std::array<uint64_t, kMaxGridSide>;

  constexpr CellMask() = default;
  explicit CellMask(const Rows& rows);

  constexpr bool empty() const { return !cells_; }
  int count() const { return empty() ? 0 : cells_->count; }
  const Rows& rows() const { return empty() ? kNoRows : cells_->rows; }
  uint64_t Row(int y) const { return empty() ? 0 : cells_->rows[y]; }
  // The same cells for another thread, whose copies then do not slow this one's down.
  CellMask Unshared() const { return CellMask(rows()); }

  friend bool operator==(const CellMask&, const CellMask&) = default;

 private:
  static constexpr Rows kNoRows{};

  struct Cells {
    friend bool operator==(const Cells&, const Cells&) = default;

    Rows rows;
    int count;
  };

  Shared<Cells> cells_;
};

}  // namespace noguess

#include "noguess/solver/cell_mask.h"

#include <bit>

namespace noguess {

CellMask::CellMask(const Rows& rows) {
  int count = 0;
  for (const uint64_t row : rows) count += std::popcount(row);
  if (count > 0) shared_ = new Shared{rows, count, 1};
}

void CellMask::Hold() const { shared_->holders.fetch_add(1, std::memory_order_relaxed); }

void CellMask::Release() const {
  if (shared_->holders.fetch_sub(1, std::memory_order_acq_rel) == 1) delete shared_;
}

}  // namespace noguess

#include "noguess/solver/cell_mask.h"

#include <bit>

namespace noguess {

CellMask::CellMask(const Rows& rows) {
  int count = 0;
  for (const uint64_t row : rows) count += std::popcount(row);
  if (count > 0) cells_ = Shared(Cells{rows, count});
}

}  // namespace noguess

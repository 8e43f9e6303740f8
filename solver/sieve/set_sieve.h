#pragma once

#include "noguess/solver/cell_set.h"

namespace noguess {

// The sieve's first two levels where tiles do not serve: on boards that are not plain. As on tiles,
// it never counts.
class SetSieve {
 public:
  explicit SetSieve(const Size& size);

  // Each returns whether it decided any cell.
  static bool ApplySingles(const CellSet& mines, CellSet& decided);
  // Adds to `found` what one round of the pair rule decides.
  bool FindPairs(const CellSet& mines, const CellSet& decided, CellSet& found);

 private:
  // A number's undecided neighbours.
  struct Around {
    Patch mines;
    Patch safe;
  };

  BySlot<Around> around_;
};

}  // namespace noguess

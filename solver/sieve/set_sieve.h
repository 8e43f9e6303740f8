#pragma once

#include "noguess/solver/prover/pair_rounds.h"

namespace noguess {

// The sieve's first two levels where tiles do not serve: on a lattice that is not plain. As on
// tiles, it never counts.
class SetSieve {
 public:
  explicit SetSieve(const Size& size);

  // To be called whenever the layout has changed.
  void Restart() { rounds_.Restart(); }
  // Each returns whether it decided any cell.
  bool ApplySingles(const CellSet& mines, CellSet& decided);
  // Adds to `found` what one round of the pair rule decides.
  bool FindPairs(const CellSet& mines, const CellSet& decided, CellSet& found);

 private:
  // A number's undecided neighbours, and the mines among them.
  struct Around {
    Patch cells;
    Patch mines;
  };

  // Sets `settled_` to those of `cells` beside a number that touches none of `others`.
  void Settle(const CellSet& cells, const CellSet& others);

  CellSet all_;
  PairRounds rounds_;
  BySlot<Around> around_;
  CellSet numbers_;
  CellSet unproven_mines_;
  CellSet covered_safe_;
  CellSet clear_numbers_;
  CellSet settled_;
};

}  // namespace noguess

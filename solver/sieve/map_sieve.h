#pragma once

#include "noguess/solver/prover/map_pairs.h"

namespace noguess {

// As SetSieve, on a map. It looks again only at the numbers beside cells that have changed since
// the last call, so it needs no restart.
class MapSieve {
 public:
  explicit MapSieve(const Size& size);

  bool ApplySingles(const CellSet& mines, CellSet& decided);
  bool FindPairs(const CellSet& mines, const CellSet& decided, CellSet& found);

 private:
  // Adds to `pending_` the cells round those that differ from the last call's.
  void NoticeChanges(const CellSet& mines, const CellSet& decided);

  CellSet all_;
  CellSet seen_mines_;
  CellSet seen_decided_;
  // Cells whose numbers the single rule, and the pair rule, have yet to look at.
  CellSet pending_;
  CellSet unpaired_;
  CellSet undecided_;
  CellSet numbers_;
  // The numbers that have both a safe cell and a mine left, and for each a weight of those.
  CellSet live_;
  BySlot<int> weights_;
  MapPairs pairs_;
};

}  // namespace noguess

#pragma once

#include "noguess/solver/board/sets_on_grids.h"
#include "noguess/solver/sieve/trail.h"
#include "noguess/solver/sieve/wanted.h"

namespace noguess {

// As SetSieve, but from number to number, so it serves maps too. It looks again only at the numbers
// beside cells that have changed since the last call.
class MapSieve {
 public:
  // It adds its steps to `trail`, if there is one.
  explicit MapSieve(const Size& size, Trail* trail = nullptr);

  // Saves time where most cells have changed.
  void Restart() { has_seen_ = false; }
  // Until the next call, it looks at no numbers but these.
  void LookOnlyAt(const CellSet& cells) { focus_ = cells; }

  bool ApplySingles(const CellSet& mines, CellSet& decided);
  bool FindPairs(const CellSet& mines, const CellSet& decided, CellSet& found, Wanted wanted);
  // Of the numbers that it has looked at, those that have both a safe cell and a mine left.
  const CellSet& live() const { return live_; }
  const Surroundings& around() const { return around_; }

 private:
  using Word = Surroundings::Word;

  // Adds to `pending_` the cells round those in which the two differ, and updates `seen`.
  void NoticeChanges(const CellSet& cells, CellSet& seen);
  // One round of the single rule.
  bool ApplyPending(const CellSet& mines, CellSet& decided);
  // As one of a pair whose far side is all mines, or all safe.
  bool FindPairsOf(Slot number, bool gives_mines, CellSet& found);
  bool TakePair(Slot number, Slot partner, bool gives_mines, CellSet& found);
  // Adds to the trail that the number gives the mines among `cells`, or the safe ones.
  void Record(Slot number, Word cells, bool gives_mines);

  CellSet all_;
  Surroundings around_;
  Trail* trail_;
  CellSet focus_;
  bool has_seen_ = false;
  CellSet seen_mines_;
  CellSet seen_decided_;
  // Cells whose numbers the single rule, and the pair rule, have yet to look at.
  CellSet pending_;
  CellSet unpaired_;
  CellSet live_;
  // The live numbers that are not waiting for their turn to be paired.
  CellSet partners_;
  CellSet covered_safe_;
  CellSet unproven_mines_;
  // Empty but while one number is paired: the cells round it.
  CellSet near_;
};

}  // namespace noguess

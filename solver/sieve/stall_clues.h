#pragma once

#include "noguess/solver/prover/patch_clue.h"

namespace noguess {

// What the numbers of a layout still say, once `decided` is. It refers to `mines`.
class StallClues {
 public:
  StallClues(const CellSet& mines, const CellSet& decided)
      : mines_(mines),
        undecided_(~decided),
        numbers_((Neighbourhood(undecided_) & decided) - mines) {}

  void LeaveOut(const CellSet& hidden) { numbers_ -= hidden; }

  const CellSet& undecided() const { return undecided_; }
  // The open cells that touch an undecided one.
  const CellSet& numbers() const { return numbers_; }

  // On a lattice. It has no cells where there is no such number, or no board.
  PatchClue At(Cell cell) const {
    if (!mines_.size().Contains(cell) || !numbers_.Contains(cell)) return {};
    const Slot slot = mines_.SlotOf(cell);
    const Patch cells = undecided_.PatchAt(slot);
    return {slot, CountIn(cells & mines_.PatchAt(slot)), cells};
  }
  // Whether a proven mine touches it.
  bool IsReduced(Slot number) const {
    bool any = false;
    mines_.ForEachAround(number, [&](Slot mine) { any = any || !undecided_.Contains(mine); });
    return any;
  }

 private:
  const CellSet& mines_;
  CellSet undecided_;
  CellSet numbers_;
};

}  // namespace noguess

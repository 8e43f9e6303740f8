#include "noguess/solver/sieve/set_sieve.h"

#include "noguess/solver/prover/patch_clue.h"

namespace noguess {

SetSieve::SetSieve(const Size& size)
    : all_(CellSet::All(size)),
      rounds_(size),
      around_(all_.slot_end()),
      numbers_(size),
      unproven_mines_(size),
      covered_safe_(size),
      clear_numbers_(size),
      settled_(size) {}

void SetSieve::Settle(const CellSet& cells, const CellSet& others) {
  SpreadOnGrid(others, settled_);
  (clear_numbers_ = numbers_) -= settled_;
  SpreadOnGrid(clear_numbers_, settled_);
  settled_ &= cells;
}

bool SetSieve::ApplySingles(const CellSet& mines, CellSet& decided) {
  (numbers_ = decided) -= mines;
  (unproven_mines_ = mines) -= decided;
  ((covered_safe_ = all_) -= mines) -= decided;
  for (bool progress = false;; progress = true) {
    Settle(unproven_mines_, covered_safe_);
    progress = progress || !settled_.Empty();
    unproven_mines_ -= settled_;
    decided |= settled_;
    Settle(covered_safe_, unproven_mines_);
    // Only a newly opened cell can prove another mine.
    if (settled_.Empty()) return progress;
    covered_safe_ -= settled_;
    numbers_ |= settled_;
    decided |= settled_;
  }
}

// Two numbers decide their far sides when one holds no safe cell and the other no mine.
bool SetSieve::FindPairs(const CellSet& mines, const CellSet& decided, CellSet& found) {
  const Size& size = mines.size();
  const CellSet& undecided = (settled_ = all_) -= decided;
  SpreadOnGrid(undecided, numbers_);
  (numbers_ &= decided) -= mines;
  const auto prepare = [&](Slot slot) {
    const Patch cells = undecided.PatchAt(slot);
    around_[slot] = {cells, cells & mines.PatchAt(slot)};
  };
  bool any = false;
  rounds_.Run(numbers_, undecided, prepare, [&](Slot slot, Slot other_slot, Offset offset) {
    const Around own = around_[slot];
    const Around other = around_[other_slot];
    const Patch far = own.cells - SeenFrom(size, other.cells, offset);
    const Patch other_far = other.cells - SeenFrom(size, own.cells, {-offset.dx, -offset.dy});
    const bool far_is_mines = ((far - own.mines) | (other_far & other.mines)).Empty();
    const bool far_is_safe = ((far & own.mines) | (other_far - other.mines)).Empty();
    if (!far_is_mines && !far_is_safe) return;
    found.InsertPatch(slot, far);
    found.InsertPatch(other_slot, other_far);
    any |= !(far | other_far).Empty();
  });
  rounds_.Revisit(found);
  return any;
}

}  // namespace noguess

#include "noguess/solver/sieve/set_sieve.h"

#include "noguess/solver/prover/clue.h"

namespace noguess {

SetSieve::SetSieve(const Size& size) : around_(size.plain() ? Slot() : CellSet(size).slot_end()) {}

bool SetSieve::ApplySingles(const CellSet& mines, CellSet& decided) {
  CellSet numbers = decided - mines;
  CellSet unproven_mines = mines - decided;
  CellSet covered_safe = ~(mines | decided);
  // What the numbers that touch none of `others` have beside them.
  const auto settled = [&](const CellSet& others) {
    return Neighbourhood(numbers - Neighbourhood(others));
  };
  for (bool progress = false;; progress = true) {
    const CellSet proven = settled(covered_safe) & unproven_mines;
    unproven_mines -= proven;
    decided |= proven;
    const CellSet cleared = settled(unproven_mines) & covered_safe;
    // Only a newly opened cell can prove another mine.
    if (cleared.Empty()) return progress || !proven.Empty();
    covered_safe -= cleared;
    numbers |= cleared;
    decided |= cleared;
  }
}

// Two numbers decide their far sides when one holds no safe cell and the other no mine.
bool SetSieve::FindPairs(const CellSet& mines, const CellSet& decided, CellSet& found) {
  const Size& size = mines.size();
  const CellSet unproven_mines = mines - decided;
  const CellSet covered_safe = ~(mines | decided);
  const CellSet numbers = Neighbourhood(covered_safe) & (decided - mines);
  numbers.ForEachSlot([&](Slot slot) {
    around_[slot] = {unproven_mines.PatchAt(slot), covered_safe.PatchAt(slot)};
  });
  const int reach = RulesOf(size.grid).reach();
  bool any = false;
  numbers.ForEachSlot([&](Slot slot) {
    const Around own = around_[slot];
    ForEachLaterPartner(numbers, numbers.CellAt(slot), reach, [&](Offset offset) {
      const Slot other_slot = numbers.SlotAt(slot, offset);
      const Around other = around_[other_slot];
      const Patch far = (own.mines | own.safe) - SeenFrom(size, other.mines | other.safe, offset);
      const bool has_mine = !(far & own.mines).Empty();
      const bool has_safe = !(far & own.safe).Empty();
      if (has_mine && has_safe) return;
      const Patch other_far = (other.mines | other.safe) -
                              SeenFrom(size, own.mines | own.safe, {-offset.dx, -offset.dy});
      const bool decides = (!has_safe && (other_far & other.mines).Empty()) ||
                           (!has_mine && (other_far & other.safe).Empty());
      if (!decides) return;
      found.InsertPatch(slot, far);
      found.InsertPatch(other_slot, other_far);
      any |= !(far | other_far).Empty();
    });
  });
  return any;
}

}  // namespace noguess

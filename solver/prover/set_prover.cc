#include "noguess/solver/prover/set_prover.h"

namespace noguess {

SetProver::SetProver(const Size& size) : clues_(size.plain() ? Slot() : CellSet(size).slot_end()) {}

void SetProver::PlaySingles(Game& game, CellSet& proven_mines) {
  const Position& position = game.position();
  for (CellSet covered = ~position.open();;) {
    CellSet mines = Neighbourhood(position.Showing(CountAround(covered)));
    mines &= covered;
    proven_mines |= mines;
    CellSet safe = Neighbourhood(position.Showing(CountAround(proven_mines)));
    safe &= covered;
    safe -= proven_mines;
    // Only a newly opened cell can make another number full.
    if (safe.Empty()) return;
    game.Uncover(safe);
    covered -= safe;
  }
}

bool SetProver::FindPairs(const Position& position, const CellSet& proven_mines,
                          CellSet& found_mines, CellSet& found_safe) {
  const Size& size = position.size();
  const CellSet undecided = ~(position.open() | proven_mines);
  const CellSet numbers = LiveNumbers(position, undecided);
  numbers.ForEachSlot(
      [&](Slot slot) { clues_[slot] = ClueAt(slot, position, undecided, proven_mines); });
  const int reach = RulesOf(size.grid).reach();
  bool found = false;
  numbers.ForEachSlot([&](Slot slot) {
    ForEachLaterPartner(numbers, numbers.CellAt(slot), reach, [&](Offset offset) {
      const auto finding =
          ApplyPairRule(size, clues_[slot], clues_[numbers.SlotAt(slot, offset)], offset);
      if (!finding) return;
      found_mines.InsertPatch(finding->richer.slot, finding->mines);
      found_safe.InsertPatch(finding->poorer.slot, finding->safe);
      found = true;
    });
  });
  return found;
}

}  // namespace noguess

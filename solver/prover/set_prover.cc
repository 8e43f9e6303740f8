#include "noguess/solver/prover/set_prover.h"

namespace noguess {

SetProver::SetProver(const Size& size)
    : all_(CellSet::All(size)),
      rounds_(size),
      clues_(all_.slot_end()),
      covered_(size),
      numbers_(size),
      found_(size),
      counts_{found_, found_, found_, found_} {}

void SetProver::FindBesideMatches(const Position& position, const CellSet& cells) {
  CountOnGrid(cells, counts_);
  position.FindShowing(counts_, numbers_);
  SpreadOnGrid(numbers_, found_);
  found_ &= covered_;
}

void SetProver::PlaySingles(Game& game, CellSet& proven_mines) {
  const Position& position = game.position();
  covered_ = all_;
  covered_ -= position.open();
  for (;; covered_ -= found_) {
    FindBesideMatches(position, covered_);
    proven_mines |= found_;
    FindBesideMatches(position, proven_mines);
    found_ -= proven_mines;
    // Only a newly opened cell can make another number full.
    if (found_.Empty()) return;
    game.Uncover(found_);
  }
}

[[gnu::flatten]] bool SetProver::FindPairs(const Position& position, const CellSet& proven_mines,
                                           CellSet& found_mines, CellSet& found_safe) {
  CellSet& undecided = covered_ -= proven_mines;
  SpreadOnGrid(undecided, numbers_);
  numbers_ &= position.open();
  const auto prepare = [&](Slot slot) {
    clues_[slot] = PatchClueAt(slot, position, undecided, proven_mines);
  };
  rounds_.Run(numbers_, undecided, prepare, [&](Slot slot, Slot other, Offset offset) {
    const auto finding = ApplyPairRule(position.size(), clues_[slot], clues_[other], offset);
    if (!finding) return;
    found_mines.InsertPatch(finding->richer.slot, finding->mines);
    found_safe.InsertPatch(finding->poorer.slot, finding->safe);
  });
  return !found_mines.Empty() || !found_safe.Empty();
}

}  // namespace noguess

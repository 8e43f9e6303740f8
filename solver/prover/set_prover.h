#pragma once

#include "noguess/solver/game.h"
#include "noguess/solver/prover/pair_rounds.h"
#include "noguess/solver/prover/patch_clue.h"

namespace noguess {

// The prover's first two levels where tiles do not serve: on a lattice that is not plain.
class SetProver {
 public:
  explicit SetProver(const Size& size);

  // Before each game.
  void Restart() { rounds_.Restart(); }
  // Plays the single rule until it stops, by counting as a player does.
  void PlaySingles(Game& game, CellSet& proven_mines);
  // Once that has stopped: adds all that two numbers decide to the found sets, and plays none.
  bool FindPairs(const Position& position, const CellSet& proven_mines, CellSet& found_mines,
                 CellSet& found_safe);

 private:
  // Sets `found_` to the cells of `covered_` beside the numbers that touch just so many of `cells`.
  void FindBesideMatches(const Position& position, const CellSet& cells);

  CellSet all_;
  PairRounds rounds_;
  BySlot<PatchClue> clues_;
  CellSet covered_;
  CellSet numbers_;
  CellSet found_;
  std::array<CellSet, 4> counts_;
};

}  // namespace noguess

#pragma once

#include "noguess/solver/game.h"
#include "noguess/solver/prover/clue.h"

namespace noguess {

// The prover's first two levels where tiles do not serve: on boards that are not plain.
class SetProver {
 public:
  explicit SetProver(const Size& size);

  // Plays the single rule until it stops, by counting as a player does.
  static void PlaySingles(Game& game, CellSet& proven_mines);
  // Once that has stopped: adds all that two numbers decide to the found sets, and plays none.
  bool FindPairs(const Position& position, const CellSet& proven_mines, CellSet& found_mines,
                 CellSet& found_safe);

 private:
  BySlot<Clue> clues_;
};

}  // namespace noguess

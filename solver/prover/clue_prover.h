#pragma once

#include <optional>
#include <vector>

#include "noguess/solver/game.h"
#include "noguess/solver/prover/deep_rules.h"

namespace noguess {

// The Prover of boards with ExtraClues. It too gets only a Game, and counts as a player does.
class ClueProver {
 public:
  explicit ClueProver(const Size& size) : deep_rules_(size), facts_(size) {}

  // As Prover::PlayAndScore, from the cells that are open. If the total is not known, the win is
  // when every cell is decided.
  absl::StatusOr<std::optional<Level>> Play(Game& game, bool use_total, const Deadline& deadline,
                                            std::vector<ScoredStall>& stalls);

  // After a game that was not won: all the mines that can be proven.
  const CellSet& proven_mines() const { return facts_.mines; }

 private:
  // Returns the cells that are then undecided. The clues that touch `changed` are read first.
  CellSet PlaySingles(Game& game, CellSet changed);
  // Adds to the facts what the lowest level decides. Its cost is 0 if that is no stall.
  absl::StatusOr<std::optional<ScoredStall>> FindStall(const Position& position,
                                                       const CellSet& undecided, Level highest,
                                                       const Deadline& deadline);

  DeepRules deep_rules_;
  Facts facts_;
};

}  // namespace noguess

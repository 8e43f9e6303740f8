#pragma once

#include <optional>

#include "noguess/solver/prover/reasoner.h"
#include "noguess/solver/prover/stall_scorer.h"

namespace noguess {

// What a stall takes on a board with ExtraClues, where single clues and pairs decide nothing. With
// zones, that is what the smallest sums of its level decide, if there are any. Otherwise it is all
// that the level decides.
class DeepRules {
 public:
  explicit DeepRules(const Size& size) : reasoner_(size), scorer_(size) {}

  // Adds that to `facts`, which have only mines. Returns the stall's cost, which is 0 if every mine
  // was proven; or nothing if `level` decides no cell.
  absl::StatusOr<std::optional<int>> Apply(Level level, const Position& position, Facts& facts,
                                           const Deadline& deadline);

  // Of a stall on a board with zones. `sum_size` is 0 if no sum decides its `cells`.
  static int CostWithZones(Level level, int sum_size, int live_clues, int cells);

 private:
  Reasoner reasoner_;
  StallScorer scorer_;
};

}  // namespace noguess

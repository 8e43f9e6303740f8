#pragma once

#include "noguess/generator/search/search.h"
#include "noguess/solver/sieve/move_judge.h"

namespace noguess {

// Offers a mine to each safe one of `cells`, at random, until `wanted` have taken one. Returns how
// many did.
absl::StatusOr<int> OfferMines(Search& search, MoveJudge& judge, const CellSet& cells, int wanted);

// Pairs the mines among `cells` with safe ones at random, and offers each pair to trade places. A
// trade is as likely as its reverse, so sweeps tend to make every layout equally likely.
absl::Status Sweep(Search& search, MoveJudge& judge, const CellSet& cells);

}  // namespace noguess

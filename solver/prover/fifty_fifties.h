#pragma once

#include <vector>

#include "noguess/solver/prover/chances.h"

namespace noguess {

// Sets of cells with two arrangements that no number, open or yet to be, can tell apart.
absl::StatusOr<std::vector<std::vector<Cell>>> FindFiftyFifties(Chances& chances);

}  // namespace noguess

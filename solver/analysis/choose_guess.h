#pragma once

#include <span>
#include <vector>

#include "noguess/solver/best_guess.h"
#include "noguess/solver/prover/chances.h"

namespace noguess {

// The best guess of a position that is already counted, is not won, and has no safe cell.
absl::StatusOr<BestGuess> ChooseGuess(const Chances& chances,
                                      std::span<const std::vector<Cell>> fifty_fifties,
                                      const Deadline& deadline);

}  // namespace noguess

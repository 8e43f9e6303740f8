#pragma once

#include "noguess/solver/prover/chances.h"

namespace noguess {

// The undecided cell with the best prospects, judged by each number that it may show: whether that
// makes other cells safe, and what the next guess would risk. No cell may be safe already.
absl::StatusOr<Cell> LookAhead(const Chances& chances, const Deadline& deadline);

}  // namespace noguess

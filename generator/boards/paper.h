#pragma once

#include "absl/status/statusor.h"
#include "noguess/generator/board.h"
#include "noguess/solver/deadline.h"

namespace noguess {

// The board itself if it is a paper puzzle, and otherwise one with its mines and at most its level.
// Either way it is proven, and has its difficulty. INVALID_ARGUMENT if it needs a guess.
absl::StatusOr<Board> OnPaper(Board board, const Deadline& deadline);

}  // namespace noguess

#pragma once

#include <optional>

#include "absl/status/statusor.h"
#include "noguess/solver/deadline.h"
#include "noguess/solver/position.h"

namespace noguess {

struct BestGuess {
  Cell cell;
  double mine_chance = 0;
  // The chance to win the game with this guess and the best play after it. It is set only if every
  // way to play was searched, and then no other cell wins more.
  std::optional<double> win_chance;
};

// The guess that is likeliest to win the game: by exact search where few layouts are left, and
// otherwise by looking ahead. Nothing if the game is won or a cell is safe. Its work is counted and
// not timed, so a position always gets the same answer. Errors are those of Deduce, and
// INVALID_ARGUMENT for a guess among hidden numbers or zones.
absl::StatusOr<std::optional<BestGuess>> FindBestGuess(const Position& position,
                                                       const Deadline& deadline = {});

}  // namespace noguess

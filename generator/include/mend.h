#pragma once

#include <cstdint>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/generator/order.h"
#include "noguess/solver/deadline.h"

namespace noguess {

enum class MendBy : uint8_t {
  // Mines move, and their count stays. So do the start, a 0 on it, and the given cells.
  kMoving,
  // No mine moves, and more cells are given. A start becomes a given cell with them.
  kGiving,
};

inline constexpr int kMostMended = 100;

struct Mending {
  MendBy by = MendBy::kMoving;
  // No mine comes or goes there, and none of them is newly given.
  std::vector<Cell> keep;
  // Only its levels, 3BV, figures and patterns are read.
  Order limits;
  // How many different results are wanted.
  int count = 1;
};

struct MendedBoard {
  // The prover has won it.
  Board board;
  // The cells that have gained or lost a mine, or that are newly given.
  std::vector<Cell> changes;
  // Whether it is proven that no result has fewer.
  bool proven_fewest = false;
};

// The nearest guess-free boards that meet the limits, the nearest first: at least one, and `count`
// if it finds so many. A board that has no start gets its best opening, unless cells are given.
// The results depend on the arguments alone. FAILED_PRECONDITION if none exists or none is in
// reach, and otherwise INVALID_ARGUMENT or the deadline's error.
absl::StatusOr<std::vector<MendedBoard>> Mend(const Board& board, const Mending& mending = {},
                                              const Deadline& deadline = {});

}  // namespace noguess

#pragma once

#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/solver/deadline.h"
#include "noguess/solver/position.h"
#include "noguess/solver/step.h"

namespace noguess {

struct Proof {
  // The hardest rule used, if the steps reach the win.
  std::optional<Level> level;
  // After each step its safe cells are opened, and zeros cascade.
  std::vector<Step> steps;
};

// A proof from `start` to the win, or to where logic stops, always by the easiest rule that
// applies. INVALID_ARGUMENT unless `start` is a safe cell.
absl::StatusOr<Proof> Solve(const CellSet& mines, Cell start, const Deadline& deadline = {});

// The same for any puzzle, and for one in print. See Verify and VerifyOnPaper.
absl::StatusOr<Proof> Solve(const Puzzle& puzzle, const Deadline& deadline = {});
absl::StatusOr<Proof> SolveOnPaper(const Position& position, bool use_total,
                                   const Deadline& deadline = {});

// A proof with no arguments or sentences, which is quicker. Its chain and count steps do not stop
// at their first safe cells.
absl::StatusOr<Proof> SolveWithoutReasons(const CellSet& mines, Cell start,
                                          const Deadline& deadline = {});
absl::StatusOr<Proof> SolveWithoutReasons(const Puzzle& puzzle, const Deadline& deadline = {});

}  // namespace noguess

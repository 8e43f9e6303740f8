#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "noguess/generator/board.h"
#include "noguess/generator/orders/syllabus.h"
#include "noguess/solver/deadline.h"
#include "noguess/solver/verify.h"

namespace noguess {

// Works out the level and metrics of a board from elsewhere. It is called guess-free exactly if
// the prover wins it from its start and it does not say that it is classic.
absl::Status Appraise(Board& board, const Deadline& deadline);

// All that the API says of a board that it is asked to verify.
struct Examination {
  // The board's own; or else an opening that wins, or else the first, if it has one.
  std::optional<Cell> start;
  Verdict verdict;
  Metrics metrics;
  double effective_density = 0;
  // Only if every opening was tried, as it is for a board without a start.
  std::vector<Cell> guess_free_starts;
  int zini = 0;
  int islands = 0;
};

absl::StatusOr<Examination> Examine(const Board& board, bool all_openings,
                                    const Deadline& deadline);
// With the start that Examine gives it. INVALID_ARGUMENT if it needs one and there is none.
absl::StatusOr<Puzzle> PuzzleOfProof(const Board& board, const Deadline& deadline);

// Whether the proof of a guess-free board has the lesson of `syllabus`, and no step that it does
// not allow.
absl::StatusOr<bool> Follows(const Board& board, const Syllabus& syllabus,
                             const Deadline& deadline);
// How an appraised board fails the order's level, 3BV, figures or patterns, such as "needs a
// guess". Empty if it does not.
absl::StatusOr<std::string> MissedLimit(const Board& board, Order order, const Deadline& deadline);

}  // namespace noguess

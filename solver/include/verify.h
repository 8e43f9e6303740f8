#pragma once

#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/solver/deadline.h"
#include "noguess/solver/difficulty.h"
#include "noguess/solver/level.h"
#include "noguess/solver/position.h"

namespace noguess {

struct Verdict {
  // Set exactly when the board is guess-free.
  std::optional<Level> level;
  // Where logic ends. If that is short of the win, its flags are the proven mines.
  Position position;
  // Covered cells that are neither; empty after a win.
  CellSet undecided;
  // These two are set exactly when `level` is.
  std::optional<Difficulty> difficulty;
  std::optional<Pace> pace;
  // Those of the whole solve, in order; empty if the board needs a guess.
  std::vector<ScoredStall> stalls;
};

// Plays the board from `start` by complete logic, seeing only what a player sees.
// The start need not show 0. Errors: CheckStart's, and the deadline's.
absl::StatusOr<Verdict> Verify(const CellSet& mines, Cell start, const Deadline& deadline = {});

// The same for any puzzle. Without a start, only its given cells are open. Errors: CheckPuzzle's,
// and those of Deduce.
absl::StatusOr<Verdict> Verify(const Puzzle& puzzle, const Deadline& deadline = {});

// The same for a puzzle in print, where a safe cell shows no new number. If its total is not known,
// logic must decide every cell. Errors are those of Deduce.
absl::StatusOr<Verdict> VerifyOnPaper(const Position& position, bool use_total,
                                      const Deadline& deadline = {});

// The first cell of each opening from which the board is guess-free.
absl::StatusOr<std::vector<Cell>> GuessFreeOpenings(const CellSet& mines,
                                                    const Deadline& deadline = {});

}  // namespace noguess

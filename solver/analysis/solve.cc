#include "noguess/solver/solve.h"

#include "noguess/solver/deduce.h"
#include "noguess/solver/game.h"
#include "noguess/solver/prover/step_finder.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/teacher.h"

namespace noguess {
namespace {

// `finder` looks at `game`.
template <typename Finder>
absl::StatusOr<Proof> Prove(Game& game, Finder& finder, const Deadline& deadline) {
  Proof proof;
  Level hardest = Level::kSingle;
  while (game.outcome() == Outcome::kUnfinished) {
    NOGUESS_ASSIGN(std::optional<Step> step, finder.Next(deadline));
    if (!step) break;
    for (const Cell cell : step->safe) game.Open(cell);
    hardest = std::max(hardest, step->rule);
    proof.steps.push_back(*std::move(step));
  }
  if (game.outcome() == Outcome::kLost)
    return absl::InternalError("a step of the proof opened a mine");
  // The second is the only way to end where the total is not known.
  if (game.outcome() == Outcome::kWon || finder.known_mines() == ~game.position().open())
    proof.level = hardest;
  return proof;
}

template <typename Finder>
absl::StatusOr<Proof> ProvePuzzle(const Puzzle& puzzle, const Deadline& deadline) {
  NOGUESS_TRY(CheckPuzzle(puzzle));
  Game game(puzzle);
  if (puzzle.start) game.Open(*puzzle.start);
  Finder finder(game.position());
  return Prove(game, finder, deadline);
}

}  // namespace

absl::StatusOr<Proof> Solve(const CellSet& mines, Cell start, const Deadline& deadline) {
  return Solve({mines, start}, deadline);
}

absl::StatusOr<Proof> Solve(const Puzzle& puzzle, const Deadline& deadline) {
  return ProvePuzzle<Teacher>(puzzle, deadline);
}

absl::StatusOr<Proof> SolveOnPaper(const Position& position, bool use_total,
                                   const Deadline& deadline) {
  NOGUESS_TRY((use_total ? Deduce : DeduceWithoutTotal)(position, deadline).status());
  Game game = Game::OnPaper(position, use_total);
  Teacher teacher(game.position());
  if (!use_total) teacher.LeaveOutTotal();
  return Prove(game, teacher, deadline);
}

absl::StatusOr<Proof> SolveWithoutReasons(const CellSet& mines, Cell start,
                                          const Deadline& deadline) {
  return SolveWithoutReasons({mines, start}, deadline);
}

absl::StatusOr<Proof> SolveWithoutReasons(const Puzzle& puzzle, const Deadline& deadline) {
  return ProvePuzzle<StepFinder>(puzzle, deadline);
}

}  // namespace noguess

#include "noguess/solver/solve.h"

#include "noguess/solver/game.h"
#include "noguess/solver/prover/step_finder.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/teacher.h"
#include "noguess/solver/verify.h"

namespace noguess {
namespace {

template <typename Finder>
absl::StatusOr<Proof> Prove(const CellSet& mines, Cell start, const Deadline& deadline) {
  NOGUESS_TRY(CheckStart(mines, start));
  Game game(mines);
  game.Open(start);
  Finder finder(game.position());
  Proof proof;
  Level hardest = Level::kSingle;
  while (game.outcome() == Outcome::kUnfinished) {
    NOGUESS_ASSIGN(std::optional<Step> step, finder.Next(deadline));
    if (!step) return proof;
    for (const Cell cell : step->safe) game.Open(cell);
    hardest = std::max(hardest, step->rule);
    proof.steps.push_back(*std::move(step));
  }
  if (game.outcome() == Outcome::kLost)
    return absl::InternalError("a step of the proof opened a mine");
  proof.level = hardest;
  return proof;
}

}  // namespace

absl::StatusOr<Proof> Solve(const CellSet& mines, Cell start, const Deadline& deadline) {
  return Prove<Teacher>(mines, start, deadline);
}

absl::StatusOr<Proof> SolveWithoutReasons(const CellSet& mines, Cell start,
                                          const Deadline& deadline) {
  return Prove<StepFinder>(mines, start, deadline);
}

}  // namespace noguess

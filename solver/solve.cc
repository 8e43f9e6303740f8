#include "noguess/solver/solve.h"

#include "noguess/solver/game.h"
#include "noguess/solver/prover/step_finder.h"
#include "noguess/solver/status_macros.h"
#include "noguess/solver/verify.h"

namespace noguess {

absl::StatusOr<Proof> Solve(const CellSet& mines, Cell start, const Deadline& deadline) {
  NOGUESS_TRY(CheckStart(mines, start));
  Game game(mines);
  game.Open(start);
  StepFinder finder(game.position());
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

}  // namespace noguess

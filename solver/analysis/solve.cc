#include "noguess/solver/solve.h"

#include "noguess/solver/game.h"
#include "noguess/solver/prover/step_finder.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/teacher.h"
#include "noguess/solver/verify.h"

namespace noguess {
namespace {

absl::StatusOr<Proof> Prove(const CellSet& mines, Cell start, bool with_reasons,
                            const Deadline& deadline) {
  NOGUESS_TRY(CheckStart(mines, start));
  Game game(mines);
  game.Open(start);
  StepFinder finder(game.position());
  Teacher teacher(game.position());
  CellSet known_mines(mines.size());
  Proof proof;
  Level hardest = Level::kSingle;
  while (game.outcome() == Outcome::kUnfinished) {
    NOGUESS_ASSIGN(std::optional<Step> step, finder.Next(deadline));
    if (!step) return proof;
    if (with_reasons) NOGUESS_TRY(teacher.Explain(*step, known_mines, deadline));
    for (const Cell cell : step->mines) known_mines.Insert(cell);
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
  return Prove(mines, start, /*with_reasons=*/true, deadline);
}

absl::StatusOr<Proof> SolveWithoutReasons(const CellSet& mines, Cell start,
                                          const Deadline& deadline) {
  return Prove(mines, start, /*with_reasons=*/false, deadline);
}

}  // namespace noguess

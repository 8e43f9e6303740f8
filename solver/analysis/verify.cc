#include "noguess/solver/verify.h"

#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/metrics.h"
#include "noguess/solver/prover/prover.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::Status CheckStart(const CellSet& mines, Cell start) {
  NOGUESS_TRY(CheckCell("start", mines.size(), start));
  if (!mines.Contains(start)) return absl::OkStatus();
  return Invalid("start", Reason::kStartOnMine, CellName(start), " holds a mine");
}

absl::StatusOr<Verdict> Verify(const CellSet& mines, Cell start, const Deadline& deadline) {
  NOGUESS_TRY(CheckStart(mines, start));
  Prover prover(mines.size(), ActiveKernels().prover);
  Game game(mines);
  std::vector<ScoredStall> stalls;
  NOGUESS_ASSIGN(const std::optional<Level> level,
                 prover.PlayAndScore(game, start, deadline, stalls));
  Verdict verdict{level, game.position(), CellSet(mines.size())};
  if (level) {
    Difficulty& difficulty = verdict.difficulty.emplace(BeforeAnyStall(mines, start));
    for (const ScoredStall stall : stalls) difficulty.Add(stall);
    verdict.pace = PaceOf(stalls, difficulty);
    verdict.stalls = std::move(stalls);
  } else {
    for (const Cell mine : prover.proven_mines().Cells()) verdict.position.Flag(mine);
    verdict.undecided = ~(game.position().open() | prover.proven_mines());
  }
  return verdict;
}

absl::StatusOr<std::vector<Cell>> GuessFreeOpenings(const CellSet& mines,
                                                    const Deadline& deadline) {
  Prover prover(mines.size(), ActiveKernels().prover);
  // Knowing more never hurts. So a game that opens a winning start wins, and a start that a
  // stuck game opened gets stuck.
  CellSet winning(mines.size());
  CellSet stuck(mines.size());
  for (const Cell start : FindOpenings(mines)) {
    if (stuck.Contains(start)) continue;
    NOGUESS_TRY(deadline.Checkpoint());
    Game game(mines);
    NOGUESS_ASSIGN(const std::optional<Level> level, prover.Play(game, start, deadline, &winning));
    if (level) {
      winning.Insert(start);
    } else {
      stuck |= game.position().open();
    }
  }
  return winning.Cells();
}

}  // namespace noguess

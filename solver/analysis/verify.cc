#include "noguess/solver/verify.h"

#include "noguess/solver/deduce.h"
#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/metrics.h"
#include "noguess/solver/prover/clue_prover.h"
#include "noguess/solver/prover/prover.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

namespace {

// `difficulty` has just the opening.
Verdict VerdictOf(const Game& game, std::optional<Level> level, Difficulty difficulty,
                  std::vector<ScoredStall> stalls, const CellSet& proven_mines) {
  Verdict verdict{level, game.position(), CellSet(proven_mines.size())};
  if (level) {
    for (const ScoredStall stall : stalls) difficulty.Add(stall);
    verdict.difficulty = difficulty;
    verdict.pace = PaceOf(stalls, difficulty);
    verdict.stalls = std::move(stalls);
  } else {
    for (const Cell mine : proven_mines.Cells()) verdict.position.Flag(mine);
    verdict.undecided = ~(game.position().open() | proven_mines);
  }
  return verdict;
}

absl::StatusOr<Verdict> VerifyWithExtraClues(Game game, bool use_total, const Deadline& deadline) {
  ClueProver prover(game.position().size());
  const int opened_cells = game.position().open().Count();
  std::vector<ScoredStall> stalls;
  NOGUESS_ASSIGN(const std::optional<Level> level, prover.Play(game, use_total, deadline, stalls));
  const int safe_cells = std::max(game.position().open().Count(), 1);
  return VerdictOf(game, level, {.opened_cells = opened_cells, .safe_cells = safe_cells},
                   std::move(stalls), prover.proven_mines());
}

}  // namespace

absl::StatusOr<Verdict> Verify(const CellSet& mines, Cell start, const Deadline& deadline) {
  NOGUESS_TRY(CheckStart(mines, start));
  Prover prover(mines.size(), ActiveKernels().prover);
  Game game(mines);
  std::vector<ScoredStall> stalls;
  NOGUESS_ASSIGN(const std::optional<Level> level,
                 prover.PlayAndScore(game, start, deadline, stalls));
  return VerdictOf(game, level, BeforeAnyStall(mines, start), std::move(stalls),
                   prover.proven_mines());
}

absl::StatusOr<Verdict> Verify(const Puzzle& puzzle, const Deadline& deadline) {
  if (puzzle.start && puzzle.extra.empty()) return Verify(puzzle.mines, *puzzle.start, deadline);
  NOGUESS_TRY(CheckPuzzle(puzzle));
  Game game(puzzle);
  if (puzzle.start) game.Open(*puzzle.start);
  return VerifyWithExtraClues(std::move(game), /*use_total=*/true, deadline);
}

absl::StatusOr<Verdict> VerifyOnPaper(const Position& position, bool use_total,
                                      const Deadline& deadline) {
  NOGUESS_TRY((use_total ? Deduce : DeduceWithoutTotal)(position, deadline).status());
  return VerifyWithExtraClues(Game::OnPaper(position, use_total), use_total, deadline);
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

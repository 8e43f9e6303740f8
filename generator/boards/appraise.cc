#include "noguess/generator/boards/appraise.h"

#include <algorithm>

#include "noguess/generator/versions/table.h"
#include "noguess/solver/solve.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

std::optional<Cell> BestStart(const CellSet& mines, const std::vector<Cell>& winning) {
  const std::vector<Cell> starts = winning.empty() ? FindOpenings(mines) : winning;
  return starts.empty() ? std::nullopt : std::optional(starts.front());
}

}  // namespace

absl::Status Appraise(Board& board, const Deadline& deadline) {
  board.metrics = Measure(board.mines);
  board.level.reset();
  board.difficulty.reset();
  board.pace.reset();
  if (board.start) {
    NOGUESS_ASSIGN(const Verdict verdict, Verify(board.mines, *board.start, deadline));
    board.level = verdict.level;
    // The boards of earlier versions keep every byte.
    const Version& version = VersionOf(board.generator_version);
    if (version.states_difficulty) board.difficulty = verdict.difficulty;
    if (version.states_pace) board.pace = verdict.pace;
  }
  if (board.kind != Kind::kClassic) board.kind = board.level ? Kind::kGuessFree : Kind::kUnknown;
  return absl::OkStatus();
}

absl::StatusOr<Examination> Examine(const Board& board, bool all_openings,
                                    const Deadline& deadline) {
  const Size size = board.mines.size();
  Examination found{board.start,
                    {std::nullopt, Position(size, board.mines.Count()), CellSet::All(size)},
                    Measure(board.mines)};
  if (all_openings || !board.start) {
    NOGUESS_ASSIGN(found.guess_free_starts, GuessFreeOpenings(board.mines, deadline));
    if (!board.start) found.start = BestStart(board.mines, found.guess_free_starts);
  }
  found.zini = GreedyZini(board.mines);
  found.islands = CountIslands(board.mines);
  found.effective_density = EffectiveDensity(board.mines, found.start);
  if (found.start) {
    NOGUESS_ASSIGN(found.verdict, Verify(board.mines, *found.start, deadline));
  }
  return found;
}

absl::StatusOr<Cell> StartOfProof(const Board& board, const Deadline& deadline) {
  if (board.start) return *board.start;
  NOGUESS_ASSIGN(const std::vector<Cell> winning, GuessFreeOpenings(board.mines, deadline));
  if (const std::optional<Cell> start = BestStart(board.mines, winning)) return *start;
  return Invalid("board.start", Reason::kMissingField,
                 "it is required, because the board has no opening");
}

absl::StatusOr<bool> Follows(const Board& board, const Syllabus& syllabus,
                             const Deadline& deadline) {
  if (syllabus.IsOnlyALevel()) return board.level && *board.level <= syllabus.highest();
  NOGUESS_ASSIGN(const Proof proof,
                 SolveWithoutReasons(board.mines, board.start.value_or(Cell()), deadline));
  bool taught = !syllabus.lesson();
  for (const Step& step : proof.steps) {
    if (step.rule == Level::kSingle) continue;
    if (!syllabus.Allows(Look::Of(step))) return false;
    taught |= syllabus.Teaches(Look::Of(step));
  }
  return proof.level && taught;
}

}  // namespace noguess

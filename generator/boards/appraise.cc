#include "noguess/generator/boards/appraise.h"

#include <algorithm>

#include "noguess/generator/orders/figures.h"
#include "noguess/generator/versions/table.h"
#include "noguess/solver/solve.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

absl::Status NoStartError(const char* why) {
  return Invalid("board.start", Reason::kMissingField, "it is required, because ", why);
}

absl::StatusOr<Examination> ExamineWithExtraClues(const Board& board, const Deadline& deadline) {
  NOGUESS_ASSIGN(const Puzzle puzzle, PuzzleOfProof(board, deadline));
  NOGUESS_ASSIGN(Verdict verdict, Verify(puzzle, deadline));
  return Examination{.start = board.start,
                     .verdict = std::move(verdict),
                     .metrics = Measure(puzzle),
                     .effective_density = EffectiveDensity(board.mines, board.start),
                     .islands = CountIslands(board.mines, board.extra.hidden)};
}

std::optional<Cell> BestStart(const CellSet& mines, const std::vector<Cell>& winning) {
  const std::vector<Cell> starts = winning.empty() ? FindOpenings(mines) : winning;
  return starts.empty() ? std::nullopt : std::optional(starts.front());
}

}  // namespace

absl::Status Appraise(Board& board, const Deadline& deadline) {
  const Puzzle puzzle = board.puzzle();
  board.metrics = Measure(puzzle);
  board.level.reset();
  board.difficulty.reset();
  board.pace.reset();
  if (board.has_way_in()) {
    NOGUESS_ASSIGN(const Verdict verdict, Verify(puzzle, deadline));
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
  if (!board.extra.empty() && all_openings)
    return Invalid("all_openings", "it is not for given cells, hidden numbers or zones");
  if (!board.extra.empty()) return ExamineWithExtraClues(board, deadline);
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

absl::StatusOr<Puzzle> PuzzleOfProof(const Board& board, const Deadline& deadline) {
  if (board.has_way_in()) return board.puzzle();
  if (!board.extra.empty()) return NoStartError("the board has hidden numbers and no given cell");
  NOGUESS_ASSIGN(const std::vector<Cell> winning, GuessFreeOpenings(board.mines, deadline));
  const std::optional<Cell> start = BestStart(board.mines, winning);
  if (!start) return NoStartError("the board has no opening");
  return Puzzle{board.mines, start};
}

absl::StatusOr<bool> Follows(const Board& board, const Syllabus& syllabus,
                             const Deadline& deadline) {
  if (syllabus.IsOnlyALevel()) return board.level && *board.level <= syllabus.highest();
  NOGUESS_ASSIGN(const Proof proof, SolveWithoutReasons(board.puzzle(), deadline));
  int taught = 0;
  for (const Step& step : proof.steps) {
    if (step.rule == Level::kSingle) continue;
    if (!syllabus.Allows(Look::Of(step))) return false;
    taught += syllabus.Teaches(Look::Of(step)) ? 1 : 0;
  }
  return proof.level && taught >= syllabus.times();
}

absl::StatusOr<std::string> MissedLimit(const Board& board, Order order, const Deadline& deadline) {
  if (!board.level) return "needs a guess";
  if (!order.levels.Contains(*board.level)) return "is outside the ordered levels";
  if (!order.three_bv.Contains(board.metrics.three_bv)) return "is outside the ordered 3BV";
  for (const Figure& figure : kFigures) {
    const std::optional<int> value = figure.Of(board.difficulty, board.pace);
    if (figure.IsOrderedIn(order) && !(value && figure.RangeIn(order).Contains(*value)))
      return absl::StrCat("is outside the ordered ", figure.ordered.plain);
  }
  // A ramp orders each of its boards by that board's own score.
  if (board.difficulty) order.difficulty.min = board.difficulty->score;
  NOGUESS_ASSIGN(const bool follows, Follows(board, Syllabus(order), deadline));
  return follows         ? ""
         : order.pattern ? "is no lesson in the ordered pattern"
                         : "needs a pattern that is not known";
}

}  // namespace noguess

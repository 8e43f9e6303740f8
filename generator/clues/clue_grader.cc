#include "noguess/generator/clues/clue_grader.h"

#include <algorithm>

#include "noguess/generator/orders/feasibility.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// No player could follow what is too tangled to work out.
absl::StatusOr<std::optional<Level>> UnlessTooTangled(absl::StatusOr<std::optional<Level>> level) {
  if (IsTooTangled(level.status())) return std::nullopt;
  return level;
}

}  // namespace

ClueGrader::ClueGrader(const Order& order, ClueTracer::Logic logic)
    : order_(order),
      demands_(order),
      syllabus_(order),
      logic_(logic),
      highest_(logic == ClueTracer::Logic::kSums ? UsefulLevel(order)
                                                 : std::min(order.levels.max, syllabus_.highest())),
      tracer_(order.size),
      ways_(tracer_, syllabus_, highest_) {}

absl::StatusOr<bool> ClueGrader::Wins(const Draft& draft, const Deadline& deadline) {
  NOGUESS_ASSIGN(
      const std::optional<Level> level,
      UnlessTooTangled(tracer_.Trace(draft, highest_, ClueTracer::Logic::kSums, deadline)));
  return level.has_value();
}

absl::StatusOr<std::optional<Level>> ClueGrader::Trace(const Draft& draft,
                                                       const Deadline& deadline) {
  const auto trace = [&](ClueTracer::Logic logic) {
    stalls_.clear();
    return UnlessTooTangled(tracer_.Trace(draft, highest_, logic, deadline, &stalls_));
  };
  if (logic_ == ClueTracer::Logic::kComplete) return trace(logic_);
  NOGUESS_ASSIGN(const std::optional<Level> level, trace(ClueTracer::Logic::kSums));
  if (!level || *level <= Level::kPair || draft.zones.any() || !order_.graded()) return level;
  return trace(ClueTracer::Logic::kComplete);
}

absl::StatusOr<std::optional<ClueGrader::Grade>> ClueGrader::Judge(const Draft& draft,
                                                                   int worst_miss,
                                                                   const Deadline& deadline) {
  NOGUESS_ASSIGN(const std::optional<Level> level, Trace(draft, deadline));
  if (!level) return std::nullopt;
  Grade grade{*level};
  Misses& misses = grade.misses;
  misses.Hold(Misses::kHidden, draft.hidden.Count(), demands_.hidden);
  misses.Hold(Misses::kGiven, GivenIn(draft), demands_.given);
  misses.Hold(Misses::kZoneCount, ZonesIn(draft), demands_.zones);
  misses.Set(Misses::kLevel, *level < order_.levels.min ? -1 : 0);
  if (order_.three_bv != kAnyThreeBv)
    misses.Hold(Misses::kThreeBv, Measure(PuzzleOf(draft)).three_bv, order_.three_bv);
  if (order_.graded()) HoldFigures(draft, misses);
  if (misses.total() <= worst_miss && !syllabus_.IsOnlyALevel()) {
    const absl::Status held = HoldSyllabus(draft, misses, deadline);
    if (IsTooTangled(held)) return std::nullopt;
    NOGUESS_TRY(held);
  }
  if (misses.total() > worst_miss) return std::nullopt;
  return grade;
}

void ClueGrader::HoldFigures(const Draft& draft, Misses& misses) const {
  Difficulty difficulty{.safe_cells = order_.safe_cells()};
  if (order_.opening != kAnyShare || order_.easy_run != kAnyShare || order_.warm_up != kAnyShare) {
    difficulty = BeforeAnyStall(PuzzleOf(draft));
    misses.Hold(Figure::kOpening, difficulty.opened_cells, order_.opened_cells());
  }
  Runs runs(order_, difficulty.opened_cells);
  for (const ScoredStall stall : stalls_) {
    difficulty.Add(stall);
    runs.EndAt(stall.open_cells, misses);
  }
  runs.Finish(difficulty.safe_cells, misses);
  misses.HoldStalls(difficulty, order_, /*is_final=*/true);
  misses.Hold(Figure::kScore, difficulty.score, order_.difficulty);
  if (order_.peak != kAnyShare) misses.HoldPeak(stalls_, order_.CellsOf(order_.peak));
}

absl::Status ClueGrader::HoldSyllabus(const Draft& draft, Misses& misses,
                                      const Deadline& deadline) {
  NOGUESS_ASSIGN(const Faults faults, ways_.FaultsOf(draft, deadline));
  misses.Set(Misses::kKnown, faults.to_allowed);
  misses.Set(Misses::kLesson, faults.to_lesson);
  if (misses.total() > 0) return absl::OkStatus();
  NOGUESS_ASSIGN(const bool follow, ways_.AllFollow(draft, deadline));
  misses.Set(Misses::kKnown, follow ? 0 : 1);
  return absl::OkStatus();
}

absl::StatusOr<int> ClueGrader::CountIdleZones(const Draft& draft, const std::vector<int>& zones,
                                               Level level, const Deadline& deadline) {
  int idle = 0;
  for (const int zone : zones) {
    Draft without = draft;
    without.zones.reset(zone);
    const auto won = tracer_.Trace(without, level, ClueTracer::Logic::kComplete, deadline);
    if (!IsTooTangled(won.status())) NOGUESS_TRY(won.status());
    idle += !won.ok() || won->has_value() ? 1 : 0;
  }
  return idle;
}

Puzzle ClueGrader::PuzzleOf(const Draft& draft) const {
  Puzzle puzzle{draft.mines, std::nullopt, tracer_.ExtraCluesOf(draft)};
  if (order_.has_start()) puzzle.start = draft.open.Cells().front();
  if (!order_.has_start()) puzzle.extra.given = draft.open.Mask();
  return puzzle;
}

absl::StatusOr<Layout> ClueGrader::LayoutOf(const Draft& draft, const Deadline& deadline) {
  stalls_.clear();
  NOGUESS_ASSIGN(const std::optional<Level> level,
                 tracer_.Trace(draft, highest_, ClueTracer::Logic::kComplete, deadline, &stalls_));
  Puzzle puzzle = PuzzleOf(draft);
  Difficulty difficulty = BeforeAnyStall(puzzle);
  for (const ScoredStall stall : stalls_) difficulty.Add(stall);
  return Layout{
      std::move(puzzle.mines),     puzzle.start,           Method::kRepair, level, difficulty,
      PaceOf(stalls_, difficulty), std::move(puzzle.extra)};
}

}  // namespace noguess

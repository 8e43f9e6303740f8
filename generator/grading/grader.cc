#include "noguess/generator/grading/grader.h"

#include <algorithm>

#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

Grader::Grader(const Order& order)
    : order_(order),
      syllabus_(order),
      tracer_(order.size, std::min(order.levels.max, syllabus_.highest()), ActiveKernels().sieve),
      ways_(order.size, syllabus_) {}

absl::StatusOr<std::optional<Grader::Grade>> Grader::Judge(const CellSet& mines, Cell start,
                                                           int worst_miss,
                                                           const Deadline& deadline) {
  const int nearest = nearest_ ? nearest_->total() : std::numeric_limits<int>::max();
  NOGUESS_ASSIGN(const std::optional<Level> level,
                 Trace(mines, start, std::max(worst_miss, nearest - 1), deadline));
  if (!level) return std::nullopt;
  if (misses_.total() == 0 && !syllabus_.IsOnlyALevel()) {
    NOGUESS_ASSIGN(const bool follow, ways_.AllFollow(mines, start, deadline));
    misses_.Set(Misses::kKnown, follow ? 0 : 1);
  }
  if (misses_.total() < nearest) nearest_ = misses_;
  if (misses_.total() > worst_miss) return std::nullopt;
  // The next layouts will be this one with a mine moved.
  tracer_.Keep(mines);
  return Grade{*level, misses_.total()};
}

absl::StatusOr<std::optional<Level>> Grader::Trace(const CellSet& mines, Cell start, int worst_miss,
                                                   const Deadline& deadline) {
  misses_ = {};
  if (order_.three_bv != kAnyThreeBv)
    misses_.Hold(Misses::kThreeBv, noguess::Measure(mines).three_bv, order_.three_bv);
  Difficulty difficulty{.safe_cells = order_.safe_cells()};
  if (order_.opening != kAnyShare || order_.easy_run != kAnyShare || order_.warm_up != kAnyShare) {
    difficulty = BeforeAnyStall(mines, start);
    misses_.Hold(Figure::kOpening, difficulty.opened_cells, order_.opened_cells());
  }
  if (misses_.total() > worst_miss) return std::nullopt;

  stalls_.clear();
  unscored_.clear();
  Runs runs(order_, difficulty.opened_cells);
  FaultSum faults(syllabus_);
  absl::Status status;
  const auto visit = [&](const StallTracer::Stall& stall) {
    if (stall.level == Level::kPair) {
      stalls_.push_back(tracer_.Score(stall, mines));
    } else {
      if (order_.difficulty != kAnyAmount || order_.peak != kAnyShare)
        unscored_.push_back({stalls_.size(), stall.decided, stall.found});
      stalls_.push_back({stall.level, kLeastDeepCost, (stall.decided - mines).Count()});
    }
    difficulty.Add(stalls_.back());
    misses_.HoldStalls(difficulty, order_, /*is_final=*/false);
    runs.EndAt(stalls_.back().open_cells, misses_);
    if (misses_.total() > worst_miss || syllabus_.IsOnlyALevel())
      return misses_.total() <= worst_miss;
    const absl::StatusOr<Faults> found = ways_.FaultsAt(mines, stall, deadline);
    status = found.status();
    if (!found.ok()) return false;
    faults.Add(*found);
    misses_.Set(Misses::kKnown, faults.to_allowed());
    return misses_.total() <= worst_miss;
  };
  NOGUESS_ASSIGN(const std::optional<Level> level,
                 tracer_.Trace(mines, start, deadline, std::ref(visit)));
  NOGUESS_TRY(status);
  if (!level) return std::nullopt;
  misses_.HoldStalls(difficulty, order_, /*is_final=*/true);
  runs.Finish(difficulty.safe_cells, misses_);
  misses_.Set(Misses::kLevel, *level < order_.levels.min ? -1 : 0);
  misses_.Set(Misses::kLesson, faults.to_lesson());

  for (;; unscored_.pop_back()) {
    const int most =
        difficulty.score + (kMostDeepCost - kLeastDeepCost) * static_cast<int>(unscored_.size());
    misses_.Hold(Figure::kScore, std::clamp(order_.difficulty.min, difficulty.score, most),
                 order_.difficulty);
    if (misses_.total() > worst_miss) return std::nullopt;
    if (unscored_.empty()) break;
    const DeepStall& deep = unscored_.back();
    ScoredStall& stall = stalls_[deep.place];
    stall = tracer_.Score({stall.level, deep.decided, deep.found, deep.place}, mines);
    difficulty.score += stall.cost - kLeastDeepCost;
  }
  if (order_.peak != kAnyShare) misses_.HoldPeak(stalls_, order_.CellsOf(order_.peak));
  return level;
}

absl::Status Grader::Measure(Layout& layout, const Deadline& deadline) {
  const Cell start = layout.start.value_or(Cell());
  Difficulty& difficulty = layout.difficulty.emplace(BeforeAnyStall(layout.mines, start));
  stalls_.clear();
  const auto visit = [&](const StallTracer::Stall& stall) {
    difficulty.Add(stalls_.emplace_back(tracer_.Score(stall, layout.mines)));
    return true;
  };
  NOGUESS_TRY(tracer_.Trace(layout.mines, start, deadline, visit).status());
  layout.pace = PaceOf(stalls_, difficulty);
  return absl::OkStatus();
}

absl::Status Grader::WithAdvice(const absl::Status& error) const {
  return nearest_ && nearest_->total() > 0 ? nearest_->Advise(error, order_) : error;
}

}  // namespace noguess

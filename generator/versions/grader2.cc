#include "noguess/generator/versions/grader2.h"

#include <algorithm>

#include "noguess/generator/versions/lesson.h"
#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess::version2 {
namespace {

// A stall that is missing or too many counts about as much as it scores.
constexpr int kPairWeight = 2;
constexpr int kDeepWeight = 6;
// For a lesson: a stall of another level, and none of its own.
constexpr int kStrayStallMiss = 2;
constexpr int kNoLessonMiss = 5;

int64_t Distance(int value, Range<int> range) {
  return std::max({range.min - value, value - range.max, 0});
}

}  // namespace

Grader::Grader(const Order& order)
    : order_(order), tracer_(order.size, order.levels.max, ActiveKernels().sieve) {}

int64_t Grader::StallMiss(const Difficulty& difficulty, bool is_final) const {
  const auto miss = [&](int value, Range<int> range) {
    return Distance(value, {is_final ? range.min : 0, range.max});
  };
  return kPairWeight * miss(difficulty.pair_stalls, order_.pair_stalls) +
         kDeepWeight * (miss(difficulty.chain_stalls, order_.chain_stalls) +
                        miss(difficulty.count_stalls, order_.count_stalls) +
                        miss(difficulty.deep_stalls(), order_.deep_stalls));
}

absl::StatusOr<std::optional<Grader::Grade>> Grader::Judge(Search& search, const CellSet& mines,
                                                           int worst_miss) {
  CellSet start(order_.size);
  start.Insert(search.start);
  if (search.sieve.HasCoinFlip(mines, start)) return std::nullopt;
  int64_t miss = 0;
  if (order_.opening != kAnyOpening)
    miss += Distance(BeforeAnyStall(mines, search.start).opened_cells, order_.opened_cells());
  if (miss > worst_miss) return std::nullopt;

  // Deep stalls are slow to score, so until it matters they stand at their least.
  Difficulty rough;
  unscored_.clear();
  bool teaches = false;
  const auto visit = [&](const StallTracer::Stall& stall) {
    if (stall.level == Level::kPair) {
      rough.Add(tracer_.Score(stall, mines));
    } else {
      ++(stall.level == Level::kChain ? rough.chain_stalls : rough.count_stalls);
      if (order_.difficulty != kAnyAmount)
        unscored_.push_back({stall.level, stall.decided, stall.found});
    }
    if (order_.pattern) {
      const bool own_level = stall.level == LevelOfLesson(*order_.pattern);
      miss += own_level ? FaultsAsLesson(*order_.pattern, mines, stall, tracer_) : kStrayStallMiss;
      teaches |= own_level;
    }
    const int least_score = rough.score + kLeastDeepCost * rough.deep_stalls();
    return miss + StallMiss(rough, /*is_final=*/false) +
               Distance(least_score, {0, order_.difficulty.max}) <=
           worst_miss;
  };
  NOGUESS_ASSIGN(const std::optional<Level> level,
                 tracer_.Trace(mines, search.start, search.deadline, std::ref(visit)));
  if (!level) return std::nullopt;
  miss += StallMiss(rough, /*is_final=*/true);
  if (order_.pattern)
    miss += (teaches ? 0 : kNoLessonMiss) + (*level > LevelOfLesson(*order_.pattern) ? 1 : 0);

  for (Difficulty scored = rough;; unscored_.pop_back()) {
    const auto left = static_cast<int>(unscored_.size());
    const Range<int> score = {scored.score + kLeastDeepCost * left,
                              scored.score + kMostDeepCost * left};
    const int64_t least_miss =
        miss + std::max({order_.difficulty.min - score.max, score.min - order_.difficulty.max, 0});
    if (least_miss > worst_miss) return std::nullopt;
    if (left == 0 ||
        (order_.difficulty.Contains(score.min) && order_.difficulty.Contains(score.max))) {
      tracer_.Keep(mines);
      return Grade{*level, static_cast<int>(least_miss)};
    }
    const DeepStall& stall = unscored_.back();
    scored.Add(tracer_.Score({stall.level, stall.decided, stall.found}, mines));
  }
}

absl::StatusOr<Difficulty> Grader::Measure(const CellSet& mines, Cell start,
                                           const Deadline& deadline) {
  Difficulty difficulty = BeforeAnyStall(mines, start);
  const auto visit = [&](const StallTracer::Stall& stall) {
    difficulty.Add(tracer_.Score(stall, mines));
    return true;
  };
  NOGUESS_TRY(tracer_.Trace(mines, start, deadline, visit).status());
  return difficulty;
}

}  // namespace noguess::version2

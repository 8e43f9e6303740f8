#include "noguess/generator/orders/feasibility.h"

#include <algorithm>

#include "noguess/generator/orders/clue_demands.h"
#include "noguess/generator/orders/figures.h"
#include "noguess/generator/orders/syllabus.h"
#include "noguess/solver/geometry/layout.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

template <typename... Words>
absl::Status NoLayout(const Words&... words) {
  return Because(Reason::kNoLayoutExists, "no guess-free layout exists: ", words...);
}

// With a random start, whichever is the most in the order's favour.
int LeastOpened(const Order& order) {
  if (!order.has_start()) return ClueDemands(order).given.min;
  return order.start ? PocketArea(order.size, *order.start) : SmallestPocket(order.size);
}

// The stalls that the fields allow together.
struct Stalls {
  Range<int64_t> pair, chain, count, deep;
};

Stalls StallsOf(const Order& order) {
  const auto wide = [](Range<int> range) { return Range<int64_t>{range.min, range.max}; };
  Stalls stalls{wide(order.pair_stalls), wide(order.chain_stalls), wide(order.count_stalls),
                wide(order.deep_stalls)};
  for (const auto& [level, range] : {std::pair{Level::kPair, &stalls.pair},
                                     {Level::kChain, &stalls.chain},
                                     {Level::kCount, &stalls.count}}) {
    const bool taught = order.pattern && LevelOfLesson(*order.pattern) == level;
    if (level > order.levels.max || !Syllabus(order).AllowsLevel(level)) range->max = 0;
    // A board can be of level count with no stall, if mines wall some safe cells in.
    const bool only_level = order.levels == Range<Level>{level, level} && level != Level::kCount;
    if (taught || only_level) range->min = std::max<int64_t>(range->min, 1);
    if (taught) range->min = std::max<int64_t>(range->min, order.times);
  }
  stalls.deep = {std::max(stalls.deep.min, stalls.chain.min + stalls.count.min),
                 std::min(stalls.deep.max, stalls.chain.max + stalls.count.max)};
  if (Syllabus(order).needs_a_step_before() && stalls.deep.max == 0)
    stalls.pair.min = std::max<int64_t>(stalls.pair.min, Syllabus(order).times() + 1);
  return stalls;
}

int64_t LeastScoreOf(const Stalls& stalls) {
  return kLeastPairCost * stalls.pair.min + kLeastDeepCost * stalls.deep.min;
}

// A deep stall costs 4, 6, 8, 9 or 12, so `count` of them can cost all but five sums in their span.
bool CanCost(int64_t count, int64_t sum, bool only_corners) {
  const int64_t over = sum - kLeastDeepCost * count;
  const int64_t under = kMostDeepCost * count - sum;
  if (only_corners) return over >= 0 && over % 2 == 0 && sum <= StallCost(3, 1) * count;
  return over >= 0 && over != 1 && over != 3 && under >= 0 && under != 1 && under != 2 &&
         under != 5;
}

bool HasOnlyCorners(const Order& order, const Stalls& stalls) {
  return order.pattern == Pattern::kCorner && stalls.count.max == 0 &&
         !Syllabus(order).Allows({Pattern::kChain});
}

bool CanScore(const Order& order, const Stalls& stalls, int64_t score) {
  const bool only_corners = HasOnlyCorners(order, stalls);
  // What pair stalls can leave to the deep ones. They can cost any sum in their span but 1.
  const Range<int64_t> rest = {score - kMostPairCost * stalls.pair.max,
                               score - kLeastPairCost * stalls.pair.min};
  for (int64_t count = std::min(stalls.deep.max, rest.max / kLeastDeepCost);
       count >= stalls.deep.min && kMostDeepCost * count >= rest.min; --count) {
    for (int64_t sum = std::max(rest.min, kLeastDeepCost * count);
         sum <= std::min(rest.max, kMostDeepCost * count); ++sum) {
      if (score - sum != 1 && CanCost(count, sum, only_corners)) return true;
    }
  }
  return false;
}

// Chains alone make these with two stalls, or with five numbers that decide many cells. A small
// board hardly ever has either.
bool IsRareScore(const Order& order, const Stalls& stalls, int64_t score) {
  return order.pattern == Pattern::kChain && stalls.pair.max == 0 && stalls.deep.min == 1 &&
         (score == 8 || score == 10);
}

absl::Status CheckThreeBv(const Order& order) {
  // There are no more clicks than numbers, as each opening has some round it. A mine makes one for
  // each neighbour.
  const int64_t by_mines = std::max<int64_t>(1, int64_t{MostNeighbours(order.size)} * order.mines);
  if (order.three_bv.min > by_mines) {
    return NoLayout("with ", Plural(order.mines, "mine"), ", 3BV is at most ", by_mines,
                    "; try more mines or a lower 3BV");
  }
  const int by_cells = order.safe_cells() - LeastOpened(order) + 1;
  if (order.three_bv.min <= by_cells) return absl::OkStatus();
  return NoLayout("the first click opens at least ", LeastOpened(order),
                  " cells, so 3BV is at most ", by_cells, "; try a larger board or a lower 3BV");
}

absl::Status CheckOpening(const Order& order) {
  const Range<int> cells = order.opened_cells();
  const int safe = order.safe_cells();
  const int least = order.mines == 0 && !order.has_extra_clues() ? safe : LeastOpened(order);
  if (cells.max < least) {
    return NoLayout("the first click opens at least ", least, " of the ", safe,
                    " safe cells; try a larger opening, or ",
                    order.mines == 0 ? "some mines" : "a larger board");
  }
  for (const Figure& figure : kFigures) {
    if (figure.RangeIn(order).min <= figure.RangeIn(order).max) continue;
    return NoLayout("no whole number of the ", safe, " safe cells makes that ",
                    figure.ordered.plain, "; try a wider range, such as ..40%");
  }
  return absl::OkStatus();
}

absl::Status CheckPace(const Order& order) {
  const Stalls stalls = StallsOf(order);
  const int64_t most_stalls =
      std::min<int64_t>(stalls.pair.max + stalls.deep.max, order.difficulty.max / kLeastPairCost);
  const int safe = order.safe_cells();
  const Range<int> opened = {std::max(order.opened_cells().min, LeastOpened(order)),
                             order.opened_cells().max};
  const Range<int> run = order.CellsOf(order.easy_run);
  const Range<int> warm_up = order.CellsOf(order.warm_up);
  const Range<int> peak = order.CellsOf(order.peak);
  if (warm_up.min > run.max)
    return NoLayout(
        "the warm-up is an easy run too; try a shorter warm-up, or allow a longer easy run");
  if (opened.min + std::max(warm_up.min, run.min) > safe) {
    return NoLayout("the first click leaves at most ", safe - opened.min, " of the ", safe,
                    " safe cells; try a smaller opening, or a shorter ",
                    warm_up.min >= run.min ? "warm-up" : "easy run");
  }
  if (opened.max + std::min(warm_up.max, run.max) + most_stalls * run.max < safe)
    return NoLayout(
        "easy runs so short need more stalls; allow a longer easy run or warm-up, or more stalls");
  if (peak.min > 0 && most_stalls == 0)
    return NoLayout(
        "the peak of a board with no stall is 0%; leave the peak out, or allow a stall");
  const bool must_stall = peak.min > 0 || LeastScoreOf(stalls) > 0 || order.difficulty.min > 0;
  if (must_stall && (peak.max < opened.min + warm_up.min || peak.min == safe))
    return NoLayout(
        "the peak comes after the opening and the warm-up, and before the end; move the peak, or "
        "shorten those");
  return absl::OkStatus();
}

absl::Status CheckStalls(const Order& order) {
  const Stalls stalls = StallsOf(order);
  if (Syllabus(order).needs_a_step_before() && order.known == Patterns())
    return NoLayout("a hole or a triangle shows only after another pattern; add 1-1 to known");
  const bool contradict =
      stalls.pair.min > stalls.pair.max || stalls.chain.min > stalls.chain.max ||
      stalls.count.min > stalls.count.max || stalls.deep.min > stalls.deep.max ||
      order.levels.min > Syllabus(order).highest();
  if (contradict) {
    return NoLayout("the level, ", order.known ? "known patterns" : "pattern",
                    " and stalls rule each other out; leave one of them out");
  }
  const int64_t least = LeastScoreOf(stalls);
  const int most = MostScore(order);
  if (order.difficulty.max < least)
    return NoLayout("those stalls score at least ", least,
                    "; try a higher difficulty or fewer stalls");
  if (order.difficulty.min > most)
    return NoLayout("that level or so few stalls score at most ", most,
                    "; try a lower difficulty, or allow more");
  if (order.difficulty == Range<int>{1, 1})
    return NoLayout("a stall scores at least 2; try a difficulty of 0, or of 2 or more");
  if (!NearestScore(order, order.difficulty.min, RareScores::kAsked))
    return NoLayout(
        "no sum of those stalls' costs is such a score; try a difficulty that is 1 or 2 higher or "
        "lower");
  const bool must_think =
      least > 0 || order.difficulty.min > 0 || order.levels.min > Level::kSingle;
  if (!must_think) return absl::OkStatus();
  const int free_cells = order.size.cell_count() - LeastOpened(order);
  if (order.mines == 0 || order.mines == free_cells) {
    return NoLayout("with ", Plural(order.mines, "mine"), " the first click wins; try ",
                    order.mines == 0 ? "some mines" : "fewer mines",
                    ", or ask for no more than single numbers");
  }
  if (order.opened_cells().min == order.safe_cells())
    return NoLayout("a first click that opens every safe cell wins; try a smaller opening");
  // Each stall decides a cell, beside a number that touches a mine.
  const int most_around = MostNeighbours(order.size);
  const int near_a_mine =
      order.size.map ? 1 + most_around * most_around : 5 * (4 * ColumnsInReach(order.size) + 1);
  const int64_t most_stalls = std::min<int64_t>(free_cells, int64_t{near_a_mine} * order.mines);
  if (stalls.pair.min + stalls.deep.min > most_stalls ||
      order.difficulty.min > kMostDeepCost * most_stalls)
    return NoLayout(
        "this board has no room for so many stalls; try a larger board with more mines, or a lower "
        "difficulty");
  return absl::OkStatus();
}

}  // namespace

absl::Status CheckFeasible(const Order& order) {
  if (order.classic()) return absl::OkStatus();
  NOGUESS_TRY(order.has_extra_clues() ? CheckCluesFeasible(order) : CheckThreeBv(order));
  return CheckLimitsFeasible(order);
}

absl::Status CheckLimitsFeasible(const Order& order) {
  NOGUESS_TRY(CheckOpening(order));
  NOGUESS_TRY(CheckStalls(order));
  return CheckPace(order);
}

std::optional<int> NearestScore(const Order& order, int score, RareScores rare) {
  // No gap between possible scores is wider.
  constexpr int kFurthest = 4;
  const Stalls stalls = StallsOf(order);
  const int64_t from = std::max<int64_t>(score, LeastScoreOf(stalls));
  for (int away = 0; away <= kFurthest; ++away) {
    for (const int64_t near : {from - away, from + away}) {
      if (near >= order.difficulty.min && near <= order.difficulty.max &&
          CanScore(order, stalls, near) &&
          (rare == RareScores::kAsked || !IsRareScore(order, stalls, near)))
        return static_cast<int>(near);
    }
  }
  return std::nullopt;
}

Level UsefulLevel(const Order& order) {
  const int most_deep = std::min(order.deep_stalls.max, order.difficulty.max / kLeastDeepCost);
  const int most_pair = std::min(order.pair_stalls.max, order.difficulty.max / kLeastPairCost);
  const Level level = std::min(most_deep, order.count_stalls.max) > 0   ? Level::kCount
                      : std::min(most_deep, order.chain_stalls.max) > 0 ? Level::kChain
                      : most_pair > 0                                   ? Level::kPair
                                                                        : Level::kSingle;
  return std::min({level, order.levels.max, Syllabus(order).highest()});
}

int MostScore(const Order& order) {
  const Stalls stalls = StallsOf(order);
  const bool only_corners = HasOnlyCorners(order, stalls);
  const int64_t most = kMostPairCost * stalls.pair.max +
                       (only_corners ? StallCost(3, 1) : kMostDeepCost) * stalls.deep.max;
  return static_cast<int>(std::min<int64_t>(most, kAnyAmount.max));
}

int LeastScore(const Order& order) {
  return static_cast<int>(std::min<int64_t>(LeastScoreOf(StallsOf(order)), kAnyAmount.max));
}

}  // namespace noguess

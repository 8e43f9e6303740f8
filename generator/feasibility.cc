#include "noguess/generator/feasibility.h"

#include <algorithm>

#include "noguess/solver/reason.h"
#include "noguess/solver/status_macros.h"
#include "noguess/solver/wording.h"

namespace noguess {
namespace {

template <typename... Words>
absl::Status NoLayout(const Words&... words) {
  return Because(Reason::kNoLayoutExists, "no guess-free layout exists: ", words...);
}

// With a random start, whichever is the most in the order's favour.
int SmallestPocket(const Order& order) {
  return PocketArea(order.size, order.start.value_or(Cell{0, 0}));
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
    if (level > order.levels.max || (order.pattern && !taught)) range->max = 0;
    // A board can be of level count with no stall, if mines wall some safe cells in.
    const bool only_level = order.levels == Range<Level>{level, level} && level != Level::kCount;
    if (taught || only_level) range->min = std::max<int64_t>(range->min, 1);
  }
  stalls.deep = {std::max(stalls.deep.min, stalls.chain.min + stalls.count.min),
                 std::min(stalls.deep.max, stalls.chain.max + stalls.count.max)};
  return stalls;
}

int64_t LeastScoreOf(const Stalls& stalls) {
  return kLeastPairCost * stalls.pair.min + kLeastDeepCost * stalls.deep.min;
}

absl::Status CheckThreeBv(const Order& order) {
  // There are no more clicks than numbers, as each opening has some round it. A mine makes eight.
  const int64_t by_mines = std::max<int64_t>(1, int64_t{8} * order.mines);
  if (order.three_bv.min > by_mines) {
    return NoLayout("with ", Plural(order.mines, "mine"), ", 3BV is at most ", by_mines,
                    "; try more mines or a lower 3BV");
  }
  const int by_cells = order.size.area() - order.mines - SmallestPocket(order) + 1;
  if (order.three_bv.min <= by_cells) return absl::OkStatus();
  return NoLayout("the first click opens at least ", SmallestPocket(order),
                  " cells, so 3BV is at most ", by_cells, "; try a larger board or a lower 3BV");
}

absl::Status CheckOpening(const Order& order) {
  const Range<int> cells = order.opened_cells();
  const int safe = order.size.area() - order.mines;
  const int least = order.mines == 0 ? safe : SmallestPocket(order);
  if (cells.max < least) {
    return NoLayout("the first click opens at least ", least, " of the ", safe,
                    " safe cells; try a larger opening, or ",
                    order.mines == 0 ? "some mines" : "a larger board");
  }
  if (cells.min <= cells.max) return absl::OkStatus();
  return NoLayout("no whole number of the ", safe,
                  " safe cells makes that opening; try a wider range, such as ..40%");
}

absl::Status CheckStalls(const Order& order) {
  const Stalls stalls = StallsOf(order);
  const bool contradict =
      stalls.pair.min > stalls.pair.max || stalls.chain.min > stalls.chain.max ||
      stalls.count.min > stalls.count.max || stalls.deep.min > stalls.deep.max ||
      (order.pattern && !order.levels.Contains(LevelOfLesson(*order.pattern)));
  if (contradict)
    return NoLayout("the level, pattern and stalls rule each other out; leave one of them out");
  const int64_t least = LeastScoreOf(stalls);
  const int64_t most = kMostPairCost * stalls.pair.max + kMostDeepCost * stalls.deep.max;
  if (order.difficulty.max < least)
    return NoLayout("those stalls score at least ", least,
                    "; try a higher difficulty or fewer stalls");
  if (order.difficulty.min > most)
    return NoLayout("that level or so few stalls score at most ", most,
                    "; try a lower difficulty, or allow more");
  if (order.difficulty == Range<int>{1, 1})
    return NoLayout("a stall scores at least 2; try a difficulty of 0, or of 2 or more");
  const bool must_think =
      least > 0 || order.difficulty.min > 0 || order.levels.min > Level::kSingle;
  if (!must_think) return absl::OkStatus();
  const int free_cells = order.size.area() - SmallestPocket(order);
  if (order.mines == 0 || order.mines == free_cells) {
    return NoLayout("with ", Plural(order.mines, "mine"), " the first click wins; try ",
                    order.mines == 0 ? "some mines" : "fewer mines",
                    ", or ask for no more than single numbers");
  }
  if (order.opened_cells().min == order.size.area() - order.mines)
    return NoLayout("a first click that opens every safe cell wins; try a smaller opening");
  // Each stall decides a cell, beside a number that touches a mine.
  const int64_t most_stalls = std::min<int64_t>(free_cells, int64_t{25} * order.mines);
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
  NOGUESS_TRY(CheckThreeBv(order));
  NOGUESS_TRY(CheckOpening(order));
  return CheckStalls(order);
}

int LeastScore(const Order& order) {
  return static_cast<int>(std::min<int64_t>(LeastScoreOf(StallsOf(order)), kAnyAmount.max));
}

}  // namespace noguess

#include "noguess/generator/versions/version2.h"

#include <algorithm>
#include <memory>

#include "noguess/generator/methods/methods.h"
#include "noguess/generator/search/finder.h"
#include "noguess/generator/versions/grader2.h"
#include "noguess/generator/versions/lesson_dealer.h"
#include "noguess/generator/versions/version1.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess::version2 {
namespace {

LayoutFinder MakeGradingFinder(const Order& order) {
  if (!order.graded()) return MakeFinderWith(order, kOwnMethods, nullptr);
  const auto grader = std::make_shared<Grader>(order);
  const auto judge = [grader](Search& search, const CellSet& mines, int worst_miss) {
    return grader->Judge(search, mines, worst_miss);
  };
  std::vector<LayoutFinder> finders = {MakeFinderWith(order, kOwnMethods, judge)};
  if (order.pattern && order.method == Method::kAuto && !order.size.two_wide())
    finders.insert(finders.begin(), MakeLessonDealer(order, judge));
  return [grader, finders](std::string_view seed, int index, const Deadline& deadline,
                           int64_t& candidates) -> absl::StatusOr<std::optional<Layout>> {
    std::optional<Layout> layout;
    for (auto find = finders.begin(); !layout && find != finders.end(); ++find) {
      NOGUESS_ASSIGN(layout, (*find)(seed, index, deadline, candidates));
    }
    if (layout) {
      NOGUESS_ASSIGN(layout->difficulty, grader->Measure(layout->mines, layout->start, deadline));
    }
    return layout;
  };
}

// By score, then by 3BV, which is less than 2^16. Boards that need a guess come last.
int RankByScore(const Board& board) {
  constexpr int kHighestScore = (1 << 15) - 2;
  const int score =
      board.difficulty ? std::min(board.difficulty->score, kHighestScore) : kHighestScore + 1;
  return score << 16 | board.metrics.three_bv;
}

std::vector<std::string> WaysToLoosenGrading(const Order& order) {
  std::vector<std::string> ways = version1::kVersion.ways_to_loosen(order);
  if (!order.graded()) return ways;
  const int asked = std::max({order.difficulty.min, order.pair_stalls.min, order.chain_stalls.min,
                              order.count_stalls.min, order.deep_stalls.min});
  if (asked > 0) ways.back() = "a larger board with more mines";
  if (order.opening != kAnyOpening) ways.insert(ways.begin(), "a wider range for the opening");
  if (order.pattern) ways.back() = "a small board of about a fifth mines";
  if (order.pattern && order.start) ways.insert(ways.begin(), "a random start");
  Order without_stalls = order;
  without_stalls.opening = kAnyOpening;
  without_stalls.pattern.reset();
  if (without_stalls.graded())
    ways.insert(ways.begin(), "wider ranges for the difficulty and stalls");
  return ways;
}

}  // namespace

const Version kVersion = {MakeGradingFinder, RankByScore, WaysToLoosenGrading};

}  // namespace noguess::version2

#include "noguess/generator/grading/graded_finder.h"

#include <algorithm>
#include <memory>

#include "noguess/generator/grading/steering.h"
#include "noguess/generator/search/finder.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

LayoutFinder MakeGradedFinder(const Order& order, const Version& version) {
  if (!order.graded() && order.three_bv == kAnyThreeBv && order.levels.min == Level::kSingle)
    return MakeFinderWith(order, version, FindLayout, nullptr);
  const auto grader = std::make_shared<Grader>(order);
  const auto steering = std::make_shared<Steering>(order);
  // The grader answers for these two as well, so that its advice can name them.
  Order searched = order;
  searched.three_bv = kAnyThreeBv;
  searched.levels.min = Level::kSingle;
  const LayoutFinder find = MakeFinderWith(
      searched, version, [steering](Search& search) { return steering->Find(search); },
      [grader](Search& search, const CellSet& mines,
               int worst_miss) -> absl::StatusOr<std::optional<Grader::Grade>> {
        CellSet start(mines.size());
        start.Insert(search.start);
        if (search.sieve.HasCoinFlip(mines, start)) return std::nullopt;
        return grader->Judge(mines, search.start, worst_miss, search.deadline);
      });
  return [grader, steering, find](std::string_view seed, int index, const Deadline& deadline,
                                  int64_t& candidates) -> absl::StatusOr<std::optional<Layout>> {
    grader->Forget();
    steering->Restart();
    absl::StatusOr<std::optional<Layout>> layout = find(seed, index, deadline, candidates);
    if (absl::IsDeadlineExceeded(layout.status())) return grader->WithAdvice(layout.status());
    NOGUESS_TRY(layout.status());
    std::optional<Layout>& found = *layout;
    if (!found) return grader->WithAdvice(Because(Reason::kNoLayoutExists));
    NOGUESS_TRY(grader->Measure(*found, deadline));
    return layout;
  };
}

int RankByScore(const Board& board) {
  constexpr int kHighestScore = (1 << 15) - 2;
  const int score =
      board.difficulty ? std::min(board.difficulty->score, kHighestScore) : kHighestScore + 1;
  // 3BV is less than 2^16.
  return score << 16 | board.metrics.three_bv;
}

std::vector<std::string> WaysToWin(const Order& order) {
  std::vector<std::string> ways;
  if (order.known) ways.emplace_back("more known patterns");
  if (order.levels != kAnyLevel) ways.emplace_back("a wider level range");
  if (!order.drawn_hidden.empty()) ways.emplace_back("fewer hidden numbers in the template");
  if (!order.has_start() && !order.paper) ways.emplace_back("more given cells");
  if (order.method != Method::kAuto) ways.emplace_back("the auto method");
  ways.emplace_back(order.size.two_wide() ? "an even mine count or a wider board" : "fewer mines");
  return ways;
}

}  // namespace noguess

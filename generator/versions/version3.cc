#include "noguess/generator/versions/version3.h"

#include <memory>

#include "noguess/generator/grading/steering.h"
#include "noguess/generator/methods/rim_trades.h"
#include "noguess/generator/search/finder.h"
#include "noguess/generator/versions/version2.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess::version3 {
namespace {

LayoutFinder MakePacingFinder(const Order& order) {
  if (!order.graded() && order.three_bv == kAnyThreeBv && order.levels.min == Level::kSingle)
    return MakeFinderWith(order, kOwnMethods, nullptr);
  const auto grader = std::make_shared<Grader>(order);
  const auto steering = std::make_shared<Steering>(order);
  // The grader answers for these two as well, so that its advice can name them.
  Order searched = order;
  searched.three_bv = kAnyThreeBv;
  searched.levels.min = Level::kSingle;
  const LayoutFinder find = MakeFinderWith(
      searched, [steering](Search& search) { return steering->Find(search); },
      [grader](Search& search, const CellSet& mines, int worst_miss) {
        return grader->Judge(search, mines, worst_miss);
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

int RankAsVersion2(const Board& board) { return version2::kVersion.rank(board); }

// For when no layout at all was won, and so none shows what was missed.
std::vector<std::string> WaysToWin(const Order& order) {
  Order plain{.size = order.size,
              .levels = order.levels,
              .method = order.method,
              .generator_version = order.generator_version};
  std::vector<std::string> ways = version2::kVersion.ways_to_loosen(plain);
  if (order.known) ways.insert(ways.begin(), "more known patterns");
  return ways;
}

}  // namespace

const Version kVersion = {MakePacingFinder, RankAsVersion2, WaysToWin};

}  // namespace noguess::version3

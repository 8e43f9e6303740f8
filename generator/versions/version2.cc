#include "noguess/generator/versions/version2.h"

#include <algorithm>
#include <memory>

#include "noguess/generator/grading/graded_finder.h"
#include "noguess/generator/search/finder.h"
#include "noguess/generator/versions/grader2.h"
#include "noguess/generator/versions/lesson_dealer.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess::version2 {

LayoutFinder MakeFinder(const Order& order, const Version& version) {
  if (!order.graded()) return MakeFinderWith(order, version, FindLayout, nullptr);
  const auto grader = std::make_shared<Grader>(order);
  const auto judge = [grader](Search& search, const CellSet& mines, int worst_miss) {
    return grader->Judge(search, mines, worst_miss);
  };
  std::vector<LayoutFinder> finders = {MakeFinderWith(order, version, FindLayout, judge)};
  if (order.pattern && order.method == Method::kAuto && !order.size.two_wide())
    finders.insert(finders.begin(), MakeLessonDealer(order, version, judge));
  return [grader, finders](std::string_view seed, int index, const Deadline& deadline,
                           int64_t& candidates) -> absl::StatusOr<std::optional<Layout>> {
    std::optional<Layout> layout;
    for (auto find = finders.begin(); !layout && find != finders.end(); ++find) {
      NOGUESS_ASSIGN(layout, (*find)(seed, index, deadline, candidates));
    }
    if (layout) {
      NOGUESS_ASSIGN(layout->difficulty,
                     grader->Measure(layout->mines, layout->start.value_or(Cell()), deadline));
    }
    return layout;
  };
}

std::vector<std::string> WaysToLoosen(const Order& order) {
  std::vector<std::string> ways = WaysToWin(order);
  if (order.three_bv != kAnyThreeBv) ways.insert(ways.begin(), "a wider 3BV range");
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

}  // namespace noguess::version2

#include "noguess/generator/versions/version1.h"

#include "noguess/generator/methods/whole_board.h"
#include "noguess/generator/search/finder.h"

namespace noguess::version1 {
namespace {

constexpr int kRejectionCells = 1 << 22;

// It asks for better than one layout in 500.
int RejectionLimit(const Search& search) {
  return Unlikeliness(search) <= 1 << 30 ? kRejectionCells / search.order.size.area() : 0;
}

Method FirstMethod(const Search& search) {
  const Order& order = search.order;
  const auto above_percent = [&](int percent) {
    return 100 * order.mines > percent * search.free_cells;
  };
  if (above_percent(IsHuge(order.size) ? 35 : 52)) return Method::kCarve;
  return IsHuge(order.size) && !above_percent(22) ? Method::kRepair : Method::kStir;
}

absl::StatusOr<std::optional<CellSet>> RunMethod(Search& search, Method method) {
  if (method == Method::kRepair) return Repair(search, search.order.mines);
  return method == Method::kStir ? FillAndStir(search) : CarveAndStir(search);
}

LayoutFinder MakeFinder(const Order& order) { return MakeFinderWith(order, kOwnMethods, nullptr); }

// By level, then by 3BV, which is less than 2^16.
int Rank(const Board& board) {
  const int level = board.level ? static_cast<int>(*board.level) : static_cast<int>(kLevels.size());
  return level << 16 | board.metrics.three_bv;
}

std::vector<std::string> WaysToLoosen(const Order& order) {
  std::vector<std::string> ways;
  if (order.three_bv != kAnyThreeBv) ways.emplace_back("a wider 3BV range");
  if (order.levels != kAnyLevel) ways.emplace_back("a wider level range");
  if (order.method != Method::kAuto) ways.emplace_back("the auto method");
  if (order.generator_version == 1 && order.method == Method::kAuto && IsHuge(order.size))
    ways.emplace_back("the quicker but less fair carve method");
  ways.emplace_back(order.size.two_wide() ? "an even mine count or a wider board" : "fewer mines");
  return ways;
}

}  // namespace

const Methods kOwnMethods = {RejectionLimit, FirstMethod, RunMethod};
const Version kVersion = {MakeFinder, Rank, WaysToLoosen};

}  // namespace noguess::version1

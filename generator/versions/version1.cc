#include "noguess/generator/versions/version1.h"

#include "absl/strings/str_cat.h"
#include "noguess/generator/grading/graded_finder.h"
#include "noguess/generator/methods/methods.h"
#include "noguess/generator/search/finder.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess::version1 {
namespace {

absl::StatusOr<std::optional<CellSet>> FillAndStir(Search& search) {
  for (int mines =
           std::min(search.order.mines, search.free_cells / (IsHuge(search.order.size) ? 4 : 5));
       ; mines /= 2) {
    NOGUESS_ASSIGN(std::optional<CellSet> sparse, RepairRoughly(search, mines));
    if (sparse) return AdjustAndStir(search, *std::move(sparse), kMovesPerMine);
  }
}

// It is slow on large boards of a fifth mines or more. No version hurries a rare range.
bool IsNewerQuicker(const Order& order) {
  return order.size.area() > 1024 && order.method != Method::kReject &&
         order.method != Method::kRepair && order.levels.min == Level::kSingle &&
         order.three_bv == kAnyThreeBv;
}

}  // namespace

Streams MakeHashedStreams(const Order& order) {
  const Size& size = order.size;
  return [board = absl::StrCat("/", size.width, "x", size.height, "/", order.mines, "/"),
          number = order.generator_version, width = size.width, name = std::string()](
             Purpose purpose, std::optional<Cell> cell, int index, std::string_view seed) mutable {
    constexpr std::array kNames = {"start", "guess-free", "deferred", "relocation", "lesson"};
    name = "noguess/";
    absl::StrAppend(&name, number, "/", kNames[static_cast<int>(purpose)], board);
    if (cell) absl::StrAppend(&name, cell->y * width + cell->x, "/");
    absl::StrAppend(&name, index, "/");
    return RandomStream(Sha256(name.append(seed)));
  };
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
  if (method == Method::kRepair) return RepairRoughly(search, search.order.mines);
  return method == Method::kStir ? FillAndStir(search) : CarveAndStir(search);
}

LayoutFinder MakeFinder(const Order& order, const Version& version) {
  return MakeFinderWith(order, version, FindLayout, nullptr);
}

int RankByLevel(const Board& board) {
  const int level = board.level ? static_cast<int>(*board.level) : static_cast<int>(kLevels.size());
  // 3BV is less than 2^16.
  return level << 16 | board.metrics.three_bv;
}

std::vector<std::string> WaysToLoosen(const Order& order) {
  std::vector<std::string> ways = WaysToWin(order);
  if (order.method == Method::kAuto && IsHuge(order.size))
    ways.insert(ways.end() - 1, "the quicker but less fair carve method");
  if (order.three_bv != kAnyThreeBv) ways.insert(ways.begin(), "a wider 3BV range");
  if (IsNewerQuicker(order))
    ways.insert(ways.begin(),
                "the default generator version (quicker here, with other boards for the seed)");
  return ways;
}

}  // namespace noguess::version1

#include "noguess/generator/methods/methods.h"

#include <algorithm>

#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr int kSparsePercent = 20;
constexpr int kMostStirredPercent = 52;
// A clearing that jams is followed by a wider and emptier one.
constexpr int kPercentLessAfterJam = 10;
constexpr int kFewSafeCells = 128;

// Filling an area further gets slow, and fair boards that are denser have solid fields too. Some
// tilings jam sooner.
int FullestPercent(const Search& search) { return search.order.size.map ? 39 : 43; }

absl::StatusOr<std::optional<CellSet>> Fill(Search& search, CellSet mines) {
  return IsLarge(search) && search.order.usual() ? FillByWindows(search, std::move(mines))
                                                 : FillWhole(search, std::move(mines));
}

absl::StatusOr<std::optional<CellSet>> FillFromSparse(Search& search) {
  for (int count = std::min(search.free_mines(), search.free_cells * kSparsePercent / 100);;
       count /= 2) {
    NOGUESS_ASSIGN(std::optional<CellSet> sparse, Repair(search, count));
    if (sparse) return Fill(search, *std::move(sparse));
    // A drawing may need mines beside it.
    if (count == 0) return std::nullopt;
  }
}

absl::StatusOr<std::optional<CellSet>> FillClearing(Search& search) {
  const int area = search.order.size.cell_count();
  std::optional<CellSet> mines;
  for (int percent = FullestPercent(search); !mines && percent > 0;
       percent -= kPercentLessAfterJam) {
    const int wanted = std::min(area, 100 * (area - search.order.mines) / (100 - percent));
    NOGUESS_ASSIGN(mines, Fill(search, Clearing(search, wanted)));
  }
  return mines;
}

}  // namespace

bool IsLarge(const Search& search) {
  const int area = search.order.size.area();
  return area > 3000 || (area > 1024 && Unlikeliness(search) > 3 << 29);
}

int RejectionLimitByOdds(const Search& search) {
  constexpr int kRejectionCells = 1 << 22;
  return Unlikeliness(search) <= 1 << 30 ? kRejectionCells / search.order.size.area() : 0;
}

int RejectionLimit(const Search& search) {
  // How likely a win is depends on the grid and the shape, so rejection always gets a short try.
  // The odds of squares say nothing of a map: on some tilings no layout in thousands wins.
  constexpr int kCellsOfShortTry = 1 << 18;
  const int short_try = kCellsOfShortTry / search.order.size.area();
  if (search.order.size.map) return short_try;
  if (!search.order.usual()) return std::max(RejectionLimitByOdds(search), short_try);
  // On a huge board, repair is nearly as fair, and quicker once four candidates in five fail.
  if (IsHuge(search.order.size) && Unlikeliness(search) > 1 << 28) return 0;
  return RejectionLimitByOdds(search);
}

Method FirstMethod(const Search& search) {
  const int percent = PercentMines(search);
  if (search.order.has_drawing()) return Method::kStir;
  if (!IsLarge(search)) return percent > kMostStirredPercent ? Method::kCarve : Method::kStir;
  if (percent > FullestPercent(search)) return Method::kCarve;
  // Above a quarter mines, repair makes faults as fast as it mends them.
  return 4 * search.order.mines <= search.order.size.cell_count() ? Method::kRepair : Method::kStir;
}

absl::StatusOr<std::optional<CellSet>> RunMethod(Search& search, Method method) {
  const Order& order = search.order;
  if (method == Method::kRepair) {
    NOGUESS_ASSIGN(std::optional<CellSet> mines, Repair(search, search.free_mines()));
    if (mines || order.method == Method::kAuto || !order.usual()) return mines;
    return RepairRoughly(search, order.mines);
  }
  if (order.has_drawing()) return FillFromSparse(search);
  if (method == Method::kStir)
    return PercentMines(search) > FullestPercent(search) ? FillClearing(search)
                                                         : FillFromSparse(search);
  return IsLarge(search) && order.safe_cells() > kFewSafeCells ? FillClearing(search)
                                                               : CarveAndStir(search);
}

// Most fair boards have a place on the rim that only the mine total settles. Repair makes too few
// of them, and a window none, so one round of trades is judged on the whole board. On a huge board
// that would take longer than all the rest.
absl::StatusOr<std::optional<CellSet>> RunAndTrade(Search& search, Method method) {
  NOGUESS_ASSIGN(std::optional<CellSet> mines, RunMethod(search, method));
  const bool trades = mines && method != Method::kCarve && search.order.usual() &&
                      IsLarge(search) && !IsHuge(search.order.size);
  if (!trades) return mines;
  MoveJudge judge(search.sieve, *std::move(mines), search.start);
  NOGUESS_TRY(TradeWithRim(search, judge, 1));
  return judge.mines();
}

}  // namespace noguess

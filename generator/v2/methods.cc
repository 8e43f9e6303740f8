#include "noguess/generator/v2/methods.h"

#include <algorithm>

#include "noguess/generator/v1/methods.h"
#include "noguess/solver/status_macros.h"

namespace noguess::version2 {
namespace {

constexpr int kSparsePercent = 20;
// Filling an area further gets slow, and fair boards that are denser have solid fields too.
constexpr int kFullestPercent = 43;
constexpr int kMostStirredPercent = 52;
// A clearing that jams is followed by a wider and emptier one.
constexpr int kPercentLessAfterJam = 10;
constexpr int kFewSafeCells = 128;

// Too large to judge each change on the whole board. A middling one is not, as long as patient
// rejection could show the difference.
bool IsLarge(const Search& search) {
  const int area = search.order.size.area();
  return area > 3000 || (area > 1024 && Unlikeliness(search) > 3 << 29);
}

int RejectionLimit(const Search& search) {
  // On a huge board, repair is nearly as fair, and quicker once four candidates in five fail.
  if (IsHuge(search.order.size) && Unlikeliness(search) > 1 << 28) return 0;
  return version1::kOwnMethods.rejection_limit(search);
}

Method FirstMethod(const Search& search) {
  const int percent = PercentMines(search);
  if (!IsLarge(search)) return percent > kMostStirredPercent ? Method::kCarve : Method::kStir;
  if (percent > kFullestPercent) return Method::kCarve;
  // Above a quarter mines, repair makes faults as fast as it mends them.
  return 4 * search.order.mines <= search.order.size.area() ? Method::kRepair : Method::kStir;
}

absl::StatusOr<std::optional<CellSet>> Fill(Search& search, CellSet mines) {
  return IsLarge(search) ? FillByWindows(search, std::move(mines))
                         : FillWhole(search, std::move(mines));
}

absl::StatusOr<std::optional<CellSet>> FillFromSparse(Search& search) {
  for (int count = std::min(search.order.mines, search.free_cells() * kSparsePercent / 100);;
       count /= 2) {
    NOGUESS_ASSIGN(std::optional<CellSet> sparse, Mend(search, count));
    if (sparse) return Fill(search, *std::move(sparse));
  }
}

absl::StatusOr<std::optional<CellSet>> FillClearing(Search& search) {
  const int area = search.order.size.area();
  std::optional<CellSet> mines;
  for (int percent = kFullestPercent; !mines && percent > 0; percent -= kPercentLessAfterJam) {
    const int wanted = std::min(area, 100 * (area - search.order.mines) / (100 - percent));
    NOGUESS_ASSIGN(mines, Fill(search, Clearing(search, wanted)));
  }
  return mines;
}

absl::StatusOr<std::optional<CellSet>> RunMethod(Search& search, Method method) {
  const Order& order = search.order;
  if (method == Method::kRepair) {
    NOGUESS_ASSIGN(std::optional<CellSet> mines, Mend(search, order.mines));
    if (mines || order.method == Method::kAuto) return mines;
    // Version 1's is less fair, and reaches denser boards.
    return version1::Repair(search, order.mines);
  }
  if (method == Method::kStir)
    return PercentMines(search) > kFullestPercent ? FillClearing(search) : FillFromSparse(search);
  return IsLarge(search) && order.size.area() - order.mines > kFewSafeCells
             ? FillClearing(search)
             : version1::CarveAndStir(search);
}

}  // namespace

const Methods kOwnMethods = {RejectionLimit, FirstMethod, RunMethod};

}  // namespace noguess::version2

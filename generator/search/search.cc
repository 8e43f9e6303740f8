#include "noguess/generator/search/search.h"

#include <algorithm>

#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

absl::StatusOr<std::optional<Found>> RejectToTheEnd(Search& search) {
  constexpr int64_t kBeforeListing = 4096;
  NOGUESS_ASSIGN(std::optional<Found> found, Reject(search, kBeforeListing));
  if (found) return found;
  if (IsListable(search)) {
    NOGUESS_ASSIGN(const bool possible, AnyLayoutPasses(search));
    if (!possible) return std::nullopt;
  }
  return Reject(search, std::numeric_limits<int64_t>::max());
}

}  // namespace

CellSet FixedFrom(const Order& order, Cell start) {
  CellSet fixed = CellSet::Around(order.size, start);
  if (order.has_drawing())
    fixed |= CellSet(order.size, order.drawn_mines) | CellSet(order.size, order.drawn_safe);
  return fixed;
}

void Search::StartAt(Cell cell) {
  start = cell;
  fixed = FixedFrom(order, cell);
  free_cells = order.RoomFrom(cell) - order.drawn_mines.count();
}

CellSet Search::Deal(int count) {
  CellSet mines = count >= version.least_scattered
                      ? dealer.Scatter(count, fixed, free_cells, random)
                      : dealer.Deal(count, fixed, random);
  if (!order.drawn_mines.empty()) mines |= CellSet(order.size, order.drawn_mines);
  return mines;
}

int64_t Unlikeliness(const Search& search) {
  const int64_t density = 256 * search.free_mines() / std::max(search.free_cells, 1);
  const Size size = search.order.size;
  return (size.width + size.height) * density * density * density * density;
}

absl::StatusOr<std::optional<Search::Grade>> Search::Judge(const CellSet& mines, int worst_miss) {
  NOGUESS_TRY(Tick());
  int miss = 0;
  if (order.three_bv != kAnyThreeBv) {
    const int three_bv = Measure(mines).three_bv;
    miss = std::max({order.three_bv.min - three_bv, three_bv - order.three_bv.max, 0});
    if (miss > worst_miss) return std::nullopt;
  }
  std::optional<Level> level;
  if (grader == nullptr) {
    NOGUESS_ASSIGN(level, sieve.Grade(mines, start, deadline));
  } else {
    NOGUESS_ASSIGN(const std::optional<Grade> grade, (*grader)(*this, mines, worst_miss - miss));
    if (!grade) return std::nullopt;
    level = grade->level;
    miss += grade->miss;
  }
  if (!level) return std::nullopt;
  if (*level < order.levels.min) ++miss;
  if (miss > worst_miss) return std::nullopt;
  return Grade{*level, miss};
}

absl::StatusOr<std::optional<CellSet>> TryMethod(Search& search, Method& method) {
  NOGUESS_ASSIGN(std::optional<CellSet> mines, search.version.methods.run(search, method));
  // Solid mines round a clearing may leave a number that is too high.
  if (mines && !Overflowing(*mines).empty()) mines.reset();
  if (!mines && search.order.method == Method::kAuto)
    method = method != Method::kStir      ? Method::kStir
             : search.order.has_drawing() ? Method::kRepair
                                          : Method::kCarve;
  return mines;
}

absl::StatusOr<std::optional<Found>> FindLayout(Search& search) {
  const Methods& methods = search.version.methods;
  const bool automatic = search.order.method == Method::kAuto;
  if (search.order.method == Method::kReject || (automatic && IsListable(search)))
    return RejectToTheEnd(search);
  if (automatic) {
    NOGUESS_ASSIGN(std::optional<Found> found, Reject(search, methods.rejection_limit(search)));
    if (found) return found;
  }
  for (Method method = automatic ? methods.first(search) : search.order.method;;) {
    NOGUESS_ASSIGN(std::optional<CellSet> mines, TryMethod(search, method));
    if (!mines) continue;
    NOGUESS_ASSIGN(std::optional<Found> found, Steer(search, *std::move(mines), method));
    if (found) return found;
  }
}

}  // namespace noguess

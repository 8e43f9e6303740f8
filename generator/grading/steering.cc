#include "noguess/generator/grading/steering.h"

#include <algorithm>

#include "noguess/generator/grading/moves.h"
#include "noguess/generator/orders/feasibility.h"
#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr int kAnyMiss = std::numeric_limits<int>::max() / 2;
constexpr int kAttemptsBeforeListing = 512;
constexpr int kMostInsideMovesTimesArea = 1 << 21;
// In moves for each cell, since the least miss was last lowered.
constexpr int kJamAfter = 40;
constexpr int kMostIdleMoves = 40'000;
constexpr int kWarmAfter = 1;

std::optional<CellSet> Changed(Search& search, const CellSet& mines) {
  const std::optional<Pattern> lesson = search.order.pattern;
  const bool draws = (lesson == Pattern::kSubset || lesson == Pattern::kOverlap) &&
                     search.order.usual() && search.random.Below(4) == 0;
  return draws ? WithOneFour(search, mines, lesson == Pattern::kSubset)
               : WithOneMoved(search, mines);
}

void DrawAnotherStart(Search& search) {
  const Size size = search.order.size;
  Cell start;
  do {
    start = size.CellAt(search.random.Below(size.area()));
  } while (!size.Contains(start) || search.order.mines > search.order.RoomFrom(start));
  search.StartAt(start);
}

}  // namespace

Steering::Steering(const Order& order)
    : sieve_(order.size, UsefulLevel(order), ActiveKernels().sieve) {
  const bool limits_stalls =
      order.difficulty.max != kAnyAmount.max || order.pair_stalls.max != kAnyAmount.max ||
      order.deep_stalls.max != kAnyAmount.max || order.chain_stalls.max != kAnyAmount.max ||
      !Syllabus(order).IsOnlyALevel();
  if (order.size.area() > 1024 && limits_stalls && sieve_.highest() != Level::kSingle)
    singles_.emplace(order.size, Level::kSingle, ActiveKernels().sieve);
}

absl::StatusOr<std::optional<Found>> Steering::Find(Search& search) {
  const Order& order = search.order;
  if (order.method == Method::kReject) return FindLayout(search);
  if (order.method != Method::kAuto || !IsListable(search))
    return Try(search, std::numeric_limits<int>::max());
  // Many starts have no lesson, and to list all layouts from each takes long.
  if (order.pattern && !order.size.two_wide() && !std::exchange(has_tried_, true)) {
    Search elsewhere = search;
    NOGUESS_ASSIGN(std::optional<Found> found, Try(elsewhere, kAttemptsBeforeListing));
    if (found) {
      search.StartAt(elsewhere.start);
      return found;
    }
  }
  return FindLayout(search);
}

absl::StatusOr<std::optional<Found>> Steering::Try(Search& search, int attempts) {
  const Order& order = search.order;
  const bool automatic = order.method == Method::kAuto;
  if (automatic) {
    NOGUESS_ASSIGN(std::optional<Graded> nearest, RejectWhileNear(search));
    if (nearest && nearest->grade.miss == 0)
      return Found{std::move(nearest->mines), Method::kReject, nearest->grade.level};
    if (nearest) {
      NOGUESS_ASSIGN(std::optional<Found> found,
                     SteerFrom(search, *std::move(nearest), Method::kStir));
      if (found) return found;
    }
  }
  for (Method method = automatic ? search.version.methods.first(search) : order.method;
       attempts > 0; --attempts) {
    NOGUESS_ASSIGN(std::optional<Graded> layout, Win(search, sieve_, method));
    if (layout) {
      NOGUESS_ASSIGN(std::optional<Found> found, SteerFrom(search, *std::move(layout), method));
      if (found) return found;
    }
    // Some orders cannot be met from every start.
    if (!order.start) DrawAnotherStart(search);
  }
  return std::nullopt;
}

absl::StatusOr<std::optional<Found>> Steering::SteerFrom(Search& search, Graded layout,
                                                         Method method) {
  if (singles_ && layout.grade.miss > 0) {
    Method same = method;
    NOGUESS_ASSIGN(std::optional<Graded> easy, Win(search, *singles_, same));
    if (easy && easy->grade.miss < layout.grade.miss) layout = *std::move(easy);
  }
  if (layout.grade.miss > 0) {
    NOGUESS_ASSIGN(const bool passes, Anneal(search, layout));
    if (!passes) return std::nullopt;
    NOGUESS_TRY(StirInside(search, layout));
  }
  return Found{std::move(layout.mines), method, layout.grade.level};
}

absl::StatusOr<std::optional<Steering::Graded>> Steering::RejectWhileNear(Search& search) {
  const int limit = search.version.methods.rejection_limit(search);
  std::optional<Graded> best;
  for (int64_t tried = 0; tried * (best ? best->grade.miss : 1) < limit; ++tried) {
    CellSet mines = search.Deal(search.free_mines());
    NOGUESS_ASSIGN(const auto grade, search.Judge(mines, best ? best->grade.miss - 1 : kAnyMiss));
    if (grade) best = {std::move(mines), *grade};
    if (grade && grade->miss == 0) break;
  }
  return best;
}

absl::StatusOr<std::optional<Steering::Graded>> Steering::Win(Search& search, Sieve& sieve,
                                                              Method& method) {
  Search easier{search.order,    search.version, search.dealer,    sieve,
                search.deadline, search.random,  search.candidates};
  easier.StartAt(search.start);
  NOGUESS_ASSIGN(std::optional<CellSet> mines, TryMethod(easier, method));
  search.random = easier.random;
  if (!mines) return std::nullopt;
  NOGUESS_ASSIGN(const auto grade, search.Judge(*mines, kAnyMiss));
  if (!grade) return absl::InternalError("the sieve disagrees with its own judge");
  return Graded{*std::move(mines), *grade};
}

absl::StatusOr<bool> Steering::Anneal(Search& search, Graded& layout) {
  const int area = search.order.size.area();
  int least_miss = layout.grade.miss;
  for (int idle = 0; layout.grade.miss > 0; ++idle) {
    if (idle == std::min(kJamAfter * area, kMostIdleMoves)) return false;
    std::optional<CellSet> moved = Changed(search, layout.mines);
    if (!moved) continue;
    // Once progress stops, a move may make things worse: each further cell is less likely.
    int slack = 0;
    while (idle >= kWarmAfter * area && search.random.Below(8) == 0) ++slack;
    NOGUESS_ASSIGN(const auto grade, search.Judge(*moved, layout.grade.miss + slack));
    if (!grade) continue;
    layout = {*std::move(moved), *grade};
    if (grade->miss < least_miss) idle = 0;
    least_miss = std::min(least_miss, grade->miss);
  }
  return true;
}

// A layout that had to be steered lies at the edge of the ranges.
absl::Status Steering::StirInside(Search& search, Graded& layout) {
  const int moves = std::min(StirringMoves(search, kMovesPerMine),
                             kMostInsideMovesTimesArea / search.order.size.area());
  for (int i = 0; i < moves; ++i) {
    std::optional<CellSet> moved = WithOneMoved(search, layout.mines);
    if (!moved) continue;
    NOGUESS_ASSIGN(const auto grade, search.Judge(*moved, 0));
    if (grade) layout = {*std::move(moved), *grade};
  }
  return absl::OkStatus();
}

}  // namespace noguess

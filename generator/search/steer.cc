// Moving one mine at a time, towards the order's ranges.

#include <algorithm>

#include "noguess/generator/search/search.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr int kMostMovesTimesArea = 1 << 27;
constexpr int kSteeringTries = 20'000;

}  // namespace

int StirringMoves(const Search& search, int per_mine) {
  const int movable = std::min(search.free_mines(), search.free_cells - search.free_mines());
  return std::min(per_mine * movable, kMostMovesTimesArea / search.order.size.area());
}

std::optional<MineMove> DrawMove(Search& search, const CellSet& mines) {
  const CellSet room = ~(mines | search.fixed);
  const CellSet movable = mines - search.fixed;
  if (movable.Empty() || room.Empty()) return std::nullopt;
  const Cell from = search.dealer.Pick(movable, search.random);
  return MineMove{from, search.dealer.Pick(room, search.random)};
}

absl::StatusOr<std::optional<Found>> Steer(Search& search, CellSet mines, Method method,
                                           bool always_stir) {
  NOGUESS_ASSIGN(std::optional<Search::Grade> grade,
                 search.Judge(mines, std::numeric_limits<int>::max()));
  if (!grade) return absl::InternalError("the sieve disagrees with its own judge");
  // A layout that had to be steered lies at the edge of the ranges, so it is stirred inside them.
  int moves_inside = grade->miss > 0 || always_stir ? StirringMoves(search, kMovesPerMine) : 0;
  for (int failures = 0; grade->miss > 0 || moves_inside-- > 0;) {
    const std::optional<MineMove> move = DrawMove(search, mines);
    if (!move) return std::nullopt;
    CellSet moved = mines;
    moved.Erase(move->from);
    moved.Insert(move->to);
    NOGUESS_ASSIGN(const std::optional<Search::Grade> next, search.Judge(moved, grade->miss));
    failures = grade->miss == 0 || (next && next->miss < grade->miss) ? 0 : failures + 1;
    if (failures == kSteeringTries) return std::nullopt;
    if (next) {
      mines = std::move(moved);
      grade = next;
    }
  }
  return Found{std::move(mines), method, grade->level};
}

}  // namespace noguess

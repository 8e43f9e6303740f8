#include "noguess/generator/grading/moves.h"

#include "noguess/solver/geometry/layout.h"

namespace noguess {
namespace {

// It may be no cell, or `from` itself.
Cell DrawNear(const Size& size, Cell from, RandomStream& random) {
  if (size.map) {
    const std::vector<Cell> around = Neighbours(size, from);
    return around.empty() ? from : around[random.Below(static_cast<int>(around.size()))];
  }
  const int reach = ColumnsInReach(size);
  const int columns = 2 * reach + 1;
  const int step = random.Below(3 * columns);
  return size.Moved(from, {step % columns - reach, step / columns - 1});
}

}  // namespace

std::optional<MineMove> DrawStep(const CellSet& mines, const CellSet& fixed, const Dealer& dealer,
                                 RandomStream& random) {
  const CellSet movable = mines - fixed;
  if (movable.Empty()) return std::nullopt;
  const Cell from = dealer.Pick(movable, random);
  const Size& size = mines.size();
  const Cell to = DrawNear(size, from, random);
  if (!size.Contains(to) || mines.Contains(to) || fixed.Contains(to)) return std::nullopt;
  return MineMove{from, to};
}

std::optional<CellSet> WithOneMoved(Search& search, const CellSet& mines) {
  const std::optional<MineMove> move =
      search.random.Below(2) == 0 ? DrawMove(search, mines)
                                  : DrawStep(mines, search.fixed, search.dealer, search.random);
  if (!move) return std::nullopt;
  CellSet moved = mines;
  moved.Erase(move->from);
  moved.Insert(move->to);
  return moved;
}

std::optional<CellSet> WithOneFour(Search& search, const CellSet& mines, bool at_edge) {
  const Size size = mines.size();
  const int turn = search.random.Below(8);
  const bool is_swapped = turn >= 4;
  const Offset sign = {turn % 2 == 0 ? 1 : -1, turn % 4 < 2 ? 1 : -1};
  Cell zero =
      search.random.Below(2) == 0 ? search.start : size.CellAt(search.random.Below(size.area()));
  if (at_edge && is_swapped) zero.y = sign.dy > 0 ? 0 : size.height - 1;
  if (at_edge && !is_swapped) zero.x = sign.dx > 0 ? 0 : size.width - 1;
  const int shared_mine = search.random.Below(2);
  CellSet drawn(size), its_mines(size);
  for (int down = -1; down <= 2; ++down) {
    for (int right = -1; right <= (down < 0 ? 1 : 2); ++right) {
      const Cell cell = {zero.x + sign.dx * (is_swapped ? down : right),
                         zero.y + sign.dy * (is_swapped ? right : down)};
      if (!size.Contains(cell)) continue;
      drawn.Insert(cell);
      if (right == 2 || (down == 2 && right == shared_mine)) its_mines.Insert(cell);
    }
  }
  const CellSet others = mines - drawn;
  const CellSet taken = others | drawn | search.fixed;
  const int missing = search.order.mines - 4 - others.Count();
  if (its_mines.Count() < 4 || its_mines.Intersects(search.fixed) || search.order.mines < 4 ||
      missing > size.area() - taken.Count())
    return std::nullopt;
  return its_mines | (missing >= 0 ? others | search.dealer.Deal(missing, taken, search.random)
                                   : others - search.dealer.Deal(-missing, ~others, search.random));
}

}  // namespace noguess

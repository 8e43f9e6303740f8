#include "noguess/api/formats/maps/drawn_board.h"

#include <algorithm>
#include <cmath>

#include "noguess/solver/geometry/maps/polygons.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// Whether the same cells touch, and each has as many corners and lies in the same place.
bool LooksLike(const Size& drawn, const Size& known) {
  const std::vector<Cell> cells = CellSet::All(drawn).Cells();
  Box own, other;
  for (const Cell cell : cells) {
    if (!known.Contains(cell) || drawn.map->At(cell).rings.size() > 1 ||
        Outline(drawn, cell).size() != Outline(known, cell).size() ||
        !std::ranges::is_permutation(Neighbours(drawn, cell), Neighbours(known, cell)))
      return false;
    own.Add(CentroidOf(Outline(drawn, cell)));
    other.Add(CentroidOf(Outline(known, cell)));
  }
  const double scale = (other.width() + other.height()) / (own.width() + own.height());
  return std::ranges::all_of(cells, [&](Cell cell) {
    const Point a = CentroidOf(Outline(drawn, cell)), b = CentroidOf(Outline(known, cell));
    return std::hypot((a.x - own.least.x) * scale - (b.x - other.least.x),
                      (a.y - own.least.y) * scale - (b.y - other.least.y)) < 0.05;
  });
}

Size KnownOrOwn(const Size& drawn, const DrawnBoard& file) {
  const int width = std::max(file.width, drawn.width), height = std::max(file.height, drawn.height);
  if (std::max(width, height) > kMaxGridSide || file.joins.grid == Grid::kMap) return drawn;
  CellMask::Rows gaps{};
  for (int y = 0; y < height; ++y)
    gaps[y] = LowBits(width) &
              (y < drawn.height ? drawn.gaps.Row(y) | ~LowBits(drawn.width) : LowBits(64));
  for (const Grid grid : file.joins.grid ? std::vector{*file.joins.grid}
                                         : std::vector(kGrids.begin(), kGrids.end())) {
    Size known = Joins{grid, file.joins.wrap}.Sized(width, height);
    known.gaps = CellMask(gaps);
    if (CheckSize(known).ok() && LooksLike(drawn, known)) return known;
  }
  return drawn;
}

}  // namespace

absl::StatusOr<Board> DrawnBoard::ToBoard() {
  NOGUESS_ASSIGN(Shared<Map> map, DrawMap(cells, Islands::kAllowed));
  const Size size = KnownOrOwn(SizeOn(std::move(map)), *this);
  Board board{.mines = CellSet(size)};
  CellSet given(size), hidden(size);
  for (size_t index = 0; index < cells.size(); ++index) {
    const Cell cell = cells[index].place.value_or(Cell());
    const auto [is_mine, is_start, is_given, is_hidden] = contents[index];
    if (is_mine && (is_start || is_given))
      return Invalid("map", cells[index].name, " is a mine, and is open from the start");
    if (is_start && board.start) return Invalid("map", cells[index].name, " is a second start");
    if (is_mine) board.mines.Insert(cell);
    if (is_start) board.start = cell;
    if (is_given && !is_start) given.Insert(cell);
    if (is_hidden && !is_mine) hidden.Insert(cell);
  }
  board.extra = {given.Mask(), hidden.Mask()};
  return board;
}

DrawnBoard::Contents DrawnBoard::ContentsAt(const Board& board, Cell cell) {
  return {board.mines.Contains(cell), board.start == cell,
          HasBit(board.extra.given.Row(cell.y), cell.x),
          HasBit(board.extra.hidden.Row(cell.y), cell.x)};
}

absl::Status CheckCanBeDrawn(const char* format, const Board& board) {
  const Size& size = board.mines.size();
  if (std::max(size.width, size.height) <= kMaxGridSide) return absl::OkStatus();
  return Invalid("format", format, " holds boards with sides of at most ", kMaxGridSide,
                 ", and this one is ", SizeName(size));
}

}  // namespace noguess

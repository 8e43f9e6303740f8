#include "noguess/generator/board.h"

#include "noguess/solver/grid.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::StatusOr<Board> StartAt(Board board, Cell cell) {
  const Size size = board.mines.size();
  NOGUESS_TRY(CheckCell("start_at", size, cell));
  if (!board.start) return Invalid("start_at", "the board has no start to move");
  if (!board.extra.zones.empty()) return Invalid("start_at", "a board with zones cannot be moved");
  const std::optional<Slide> slide = Slide::Between(size, *board.start, cell);
  if (!slide)
    return Invalid("start_at", "only a board that wraps and has no gaps can be moved; this one is ",
                   SizeName(size));
  const auto slid = [&](const CellSet& cells) {
    CellSet moved(size);
    for (const Cell each : cells.Cells()) moved.Insert((*slide)(each));
    return moved;
  };
  board.mines = slid(board.mines);
  board.extra.hidden = slid(CellSet(size, board.extra.hidden)).Mask();
  board.start = cell;
  return board;
}

}  // namespace noguess

#include "noguess/generator/board.h"

#include "noguess/solver/grid.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::StatusOr<Board> StartAt(Board board, Cell cell) {
  const Size size = board.mines.size();
  NOGUESS_TRY(CheckCell("start_at", size, cell));
  if (!board.start) return Invalid("start_at", "the board has no start to move");
  const std::optional<Slide> slide = Slide::Between(size, *board.start, cell);
  if (!slide)
    return Invalid("start_at", "only a board that wraps and has no gaps can be moved; this one is ",
                   SizeName(size));
  CellSet mines(size);
  for (const Cell mine : board.mines.Cells()) mines.Insert((*slide)(mine));
  board.mines = std::move(mines);
  board.start = cell;
  return board;
}

}  // namespace noguess

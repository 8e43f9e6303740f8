#pragma once

#include "absl/status/statusor.h"
#include "noguess/solver/cell_set.h"
#include "noguess/solver/deadline.h"
#include "noguess/solver/level.h"

namespace noguess {

// A layout as a puzzle in print, where finding a safe cell shows no new number.
struct PaperPuzzle {
  // The safe cells whose numbers are printed.
  CellSet shown;
  // The lowest rules that get from those to all the mines, or to all the safe cells.
  Level level = Level::kSingle;
};

// It needs no rules above `highest`, and chains only among its last 48 cells. With those each of
// its numbers is needed, but on a board of more than 2,500 cells. The same layout gives the same
// puzzle.
absl::StatusOr<PaperPuzzle> MakePaperPuzzle(const CellSet& mines, Level highest,
                                            const Deadline& deadline);

}  // namespace noguess

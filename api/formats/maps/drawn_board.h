#pragma once

#include <string>
#include <vector>

#include "noguess/api/calls/rows.h"

namespace noguess {

// A board as a file has it that draws each cell.
struct DrawnBoard {
  // Its mines, start, given cells and hidden numbers. It is on a lattice, or on the grid that the
  // file names, if its cells look and touch just as they do there; otherwise it has a map of its
  // own. This sets the cells' places.
  absl::StatusOr<Board> ToBoard();

  struct Contents {
    bool is_mine = false;
    bool is_start = false;
    bool is_given = false;
    bool is_hidden = false;
  };
  static Contents ContentsAt(const Board& board, Cell cell);

  std::vector<DrawnCell> cells;
  // One for each.
  std::vector<Contents> contents;
  // What the file says, if we wrote it. The sides are 0 if it says nothing.
  Joins joins;
  int width = 0;
  int height = 0;
};

// An error unless such a file could be read again.
absl::Status CheckCanBeDrawn(const char* format, const Board& board);

}  // namespace noguess

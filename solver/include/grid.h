#pragma once

#include <optional>
#include <vector>

#include "noguess/solver/geometry.h"

// Who touches whom, and how cells are drawn, on any grid.

namespace noguess {

// "square", "hex" or "triangle".
const char* GridName(Grid grid);

// The cells that touch `cell`. They come row by row, but for those across a joined edge.
std::vector<Cell> Neighbours(const Size& size, Cell cell);
// The largest number that a cell can show.
int MostNeighbours(Grid grid);

// To the right and down from a board's top left corner. Every cell has an area of about 1.
struct Point {
  double x = 0;
  double y = 0;
};

// A cell's corners, clockwise.
std::vector<Point> Outline(Grid grid, Cell cell);
// Where its number goes.
Point Middle(Grid grid, Cell cell);
// The bottom right corner of the box that holds all outlines.
Point Extent(const Size& size);

// A way to move all the cells of a board that keeps neighbours together.
class Slide {
 public:
  // The one that takes `from` to `to`. Nothing unless the board wraps and has no gaps, for only
  // then is every cell like every other.
  static std::optional<Slide> Between(const Size& size, Cell from, Cell to);

  Cell operator()(Cell cell) const;

 private:
  Slide(Size size, Cell from, Cell to) : size_(std::move(size)), from_(from), to_(to) {}
  bool KeepsNeighbours() const;

  Size size_;
  Cell from_;
  Cell to_;
  // Rows that lie half a cell to one side may have to move a cell further.
  int shear_ = 0;
  // -1 turns the board upside down.
  int down_ = 1;
};

}  // namespace noguess

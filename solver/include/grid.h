#pragma once

#include <optional>
#include <vector>

#include "noguess/solver/geometry.h"

// Who touches whom, and how cells are drawn, on any grid.

namespace noguess {

// Such as "square", "hex" or "snub-square".
const char* GridName(Grid grid);

// The cells that touch `cell`. They come row by row, but for those across a joined edge.
std::vector<Cell> Neighbours(const Size& size, Cell cell);
// No cell of that grid shows a larger number.
int MostNeighbours(Grid grid);
// No cell of that board has more.
int MostNeighbours(const Size& size);

// A cell's corners, clockwise. On a map, they are those of its largest part.
std::vector<Point> Outline(const Size& size, Cell cell);
// That, and then its holes and its other parts, as in Map::Piece.
std::vector<Ring> Rings(const Size& size, Cell cell);
// Where its number goes.
Point Middle(const Size& size, Cell cell);
// On a lattice, these need no size.
std::vector<Point> Outline(Grid grid, Cell cell);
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

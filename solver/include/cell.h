#pragma once

namespace noguess {

// `x` counts from the left and `y` from the top, both from 0.
struct Cell {
  int x = 0;
  int y = 0;
  friend bool operator==(Cell, Cell) = default;
};

// From one cell to another: to the right, and down.
struct Offset {
  int dx = 0;
  int dy = 0;
};

// To the right and down from a board's top left corner. Its smallest cells have an area of about 1.
struct Point {
  double x = 0;
  double y = 0;
  friend bool operator==(Point, Point) = default;
};

}  // namespace noguess

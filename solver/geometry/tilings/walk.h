#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "noguess/solver/geometry.h"

// Every corner of these tilings is a sum of steps of one length, in 8, 10 or 12 directions. So a
// point is a count for each direction, and turning it is exact. Text has a digit for each step:
//
//          8  9  a           "0 4 8" is a triangle.
//        7         b
//       6     +     0        A side may take several steps:
//        5         1         "b1" goes the root of 3 to the right.
//          4  3  2

namespace noguess {

struct WholePoint {
  int64_t x = 0;
  int64_t y = 0;
};

class Walk {
 public:
  // A step is so long once it is put in the plane.
  static constexpr int64_t kStep = 2000;

  Walk() = default;
  Walk(int directions, std::string_view steps);

  // Clockwise round the origin, by so many directions.
  Walk Turned(int turns) const;
  // From left to right.
  Walk Mirrored() const;
  Walk operator+(const Walk& other) const;
  Walk operator-(const Walk& other) const { return *this + other.Turned(other.half_); }
  // Each direction is rounded in such a way that steps which cancel still do. So one corner always
  // comes to one point.
  WholePoint InPlane() const;

 private:
  // A step in the second half of the directions is minus one in the first.
  int half_ = 0;
  std::array<int, 6> counts_{};
};

using Polygon = std::vector<Walk>;

// From `from`, along `sides`, which spaces part.
Polygon PolygonOf(int directions, const Walk& from, std::string_view sides, int turns = 0);

// These give all the tiles within `reach.x` and `reach.y` of the tiling's middle, and some more.
// That middle is the origin.
using Tiles = std::vector<std::vector<WholePoint>>;
Tiles PeriodicTiles(Grid grid, WholePoint reach);
Tiles PenroseTiles(Grid grid, WholePoint reach);
Tiles Monotiles(Grid grid, WholePoint reach);

}  // namespace noguess

#pragma once

#include <optional>
#include <span>
#include <vector>

#include "noguess/solver/map.h"

// Plane geometry. It uses only operations whose results IEEE 754 fixes.

namespace noguess {

// The indexes of `keys`: by x, then by y, and then as they come.
std::vector<int> OrderBy(const std::vector<Point>& keys);

// Positive if the ring goes clockwise.
double SignedArea(const Ring& ring);
double AreaOf(std::span<const Ring> rings);
Point CentroidOf(const Ring& ring);
// The centroid of the first ring, unless another point lies much further from all sides.
Point DeepPointOf(std::span<const Ring> rings);
double DistanceSquared(Point point, Point from, Point to);

struct Box {
  void Add(Point point);
  void Add(const Ring& ring);
  double width() const { return most.x - least.x; }
  double height() const { return most.y - least.y; }

  Point least = {1e300, 1e300};
  Point most = {-1e300, -1e300};
};

// For each side of each piece's first ring, the piece that has the same side, or -1.
std::vector<std::vector<int>> PiecesAcrossSides(std::span<const Map::Piece> pieces);

// For each piece, those that it meets or misses by a hundredth of the smaller one's breadth, in
// order. A list stops growing once it is longer than a cell may have. Nothing if the outlines are
// too intricate to compare in a moment.
std::optional<std::vector<std::vector<int>>> FindTouching(std::span<const Map::Piece> pieces);

// Scales and moves the pieces to a board's own lengths, and rounds their corners. Pieces that have
// those lengths already keep them.
void FitToBoard(std::span<Map::Piece> pieces);

}  // namespace noguess

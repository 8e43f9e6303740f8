#pragma once

#include <span>
#include <vector>

#include "noguess/solver/map.h"

// From where cells lie to their places in rows.

namespace noguess {

// The rows are filled evenly from the top. They must have room for all `middles`.
std::vector<Cell> PlaceInRows(std::span<const Point> middles, int width, int height);
// The same in as many rows and columns as suit them. Cells that lie in straight rows keep those.
// The points are in a board's own lengths.
std::vector<Cell> PlaceInRows(std::span<const Point> middles);

// Puts pieces that have their places row by row, and keeps their neighbours.
void SortByPlace(std::vector<Map::Piece>& pieces);

}  // namespace noguess

#pragma once

#include <optional>
#include <string_view>

#include "noguess/solver/grid.h"

// What the rest of the code may ask of a grid, beside grid.h. It goes by these, and names no grid.

namespace noguess {

// On a lattice: how many columns away a neighbour can be. It is never more than one row away.
int ColumnsInReach(const Size& size);
// The shortest way, also across joined edges. Of two, it is the one to the right or down.
Offset WayBetween(const Size& size, Cell from, Cell to);
// The fewest cells that a first click and its neighbours can be.
int SmallestPocket(const Size& size);
// From one column and one row to the next, in the lengths of an outline. On a map, it is the mean.
Point StepOf(const Size& size);

// `name` is in lower case and has no hyphens, such as "hex" or "hexagons".
std::optional<Grid> GridNamed(std::string_view name);

// How text shows a grid: the share of a cell by which row `y` is indented, and what stands to the
// left of a cell.
double IndentOf(Grid grid, int y);
char LeftEdgeOf(Grid grid, Cell cell);
inline bool IsStaggered(Grid grid) { return IndentOf(grid, 1) > 0; }

}  // namespace noguess

#pragma once

#include "noguess/solver/geometry/hex.h"
#include "noguess/solver/geometry/square.h"
#include "noguess/solver/geometry/triangle.h"

namespace noguess {

// In the order of Grid.
inline constexpr std::array<GridRules, kGrids.size()> kGridRules = {kSquareGrid, kHexGrid,
                                                                    kTriangleGrid};

// The rows of a map are written as those of squares.
constexpr const GridRules& RulesOf(Grid grid) {
  return kGridRules[IsLattice(grid) ? static_cast<size_t>(grid) : 0];
}

}  // namespace noguess

#pragma once

#include "noguess/solver/geometry/hex.h"
#include "noguess/solver/geometry/square.h"
#include "noguess/solver/geometry/triangle.h"

namespace noguess {

// In the order of Grid.
inline constexpr std::array<GridRules, kGrids.size()> kGridRules = {kSquareGrid, kHexGrid,
                                                                    kTriangleGrid};

constexpr const GridRules& RulesOf(Grid grid) { return kGridRules[static_cast<size_t>(grid)]; }

}  // namespace noguess

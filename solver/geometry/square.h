#pragma once

#include "noguess/solver/geometry/grid_rules.h"

namespace noguess {

//     # # #
//     # X #
//     # # #
inline constexpr std::array<Point, 4> kSquareOutline = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
inline constexpr CellKind kSquareCell = {Patch::Drawn("###/###/###"), kSquareOutline};
inline constexpr GridRules kSquareGrid = {
    "square", {1, 1}, {kSquareCell, kSquareCell, kSquareCell, kSquareCell}};

}  // namespace noguess

#pragma once

#include "noguess/solver/geometry/grid_rules.h"

namespace noguess {

// Every second row lies half a cell to the right.
//
//      # # .        . # #
//     # X #          # X #
//      # # .        . # #
//
//     y is even     y is odd
inline constexpr std::array<Point, 6> kHexOutline = {
    {{0.5, 0}, {1, 1.0 / 3}, {1, 1}, {0.5, 4.0 / 3}, {0, 1}, {0, 1.0 / 3}}};
inline constexpr CellKind kHexInEvenRow = {Patch::Drawn("##./###/##."), kHexOutline};
inline constexpr CellKind kHexInOddRow = {Patch::Drawn(".##/###/.##"), kHexOutline, 0.5};
inline constexpr GridRules kHexGrid = {
    "hex", {1.08, 0.936}, {kHexInEvenRow, kHexInEvenRow, kHexInOddRow, kHexInOddRow}, "hexagon"};

}  // namespace noguess

#pragma once

#include "noguess/solver/geometry/grid_rules.h"

namespace noguess {

// A triangle touches the twelve that share a corner with it. It points up if x + y is even.
//
//     |  \#/#\#/  |     |/#\#/#\#/#\|
//     |/#\#/X\#/#\|     |\#/#\X/#\#/|
//     |\#/#\#/#\#/|     |  /#\#/#\  |
inline constexpr std::array<Point, 3> kUpOutline = {{{1, 0}, {2, 1}, {0, 1}}};
inline constexpr std::array<Point, 3> kDownOutline = {{{0, 0}, {2, 0}, {1, 1}}};
inline constexpr CellKind kPointsUp = {Patch::Drawn(".###./#####/#####"), kUpOutline, 0, '/'};
inline constexpr CellKind kPointsDown = {Patch::Drawn("#####/#####/.###."), kDownOutline, 0, '\\'};
inline constexpr GridRules kTriangleGrid = {
    "triangle", {0.8, 1.386}, {kPointsUp, kPointsDown, kPointsDown, kPointsUp}};

}  // namespace noguess

#pragma once

#include "noguess/solver/geometry.h"

namespace noguess {

// With less, some tilings would have too few cells for a game.
inline constexpr int kLeastTiledSide = 5;

// The part of a tiling that has room in these sides, which must be in range.
Shared<Map> TiledMap(Grid grid, int width, int height);

}  // namespace noguess

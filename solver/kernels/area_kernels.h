#pragma once

#include "noguess/solver/simd/tile_frame.h"

namespace noguess {

// The doors to tile_areas.h, for boards that are one tile. An opening is a connected area of cells
// that touch no mine.
struct AreaKernels {
  int (*count_openings)(const TileFrame& frame, const uint8_t* mines);
  // The cells that a click opens, which `clicked` holds alone.
  int (*count_opened)(const TileFrame& frame, const uint8_t* mines, const uint8_t* clicked);
};

}  // namespace noguess

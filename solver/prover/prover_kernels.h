#pragma once

#include "noguess/solver/board/sealed_table.h"
#include "noguess/solver/simd/tile_frame.h"

namespace noguess {

// The doors to the prover's vector code, which is in tile_prover.h. Each returns whether it
// decided any cell.
struct ProverKernels {
  bool (*singles)(const TileFrame& frame, const SealedTable& table, uint8_t* proven_mines);
  // Once singles have stopped: adds all that two numbers decide to the found sets, and plays none.
  bool (*pairs)(const TileFrame& frame, const SealedTable& table, const uint8_t* proven_mines,
                uint8_t* found_mines, uint8_t* found_safe);
};

}  // namespace noguess

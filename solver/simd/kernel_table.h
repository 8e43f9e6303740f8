#pragma once

#include "noguess/solver/prover/prover_kernels.h"
#include "noguess/solver/sieve/sieve_kernels.h"

namespace noguess::NOGUESS_ISA {

template <typename Tile>
constexpr Kernels kKernels = {HasCoinFlip<Tile>, TileSieve<Tile>::Singles, TileSieve<Tile>::Pairs,
                              ProveSingles<Tile>};

}  // namespace noguess::NOGUESS_ISA

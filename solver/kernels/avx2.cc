// This file is compiled with AVX2 allowed, so it must share no inline code with others.

#if defined(__x86_64__)
#define NOGUESS_KERNELS_AVX2
#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/kernels/tile_areas.h"
#include "noguess/solver/prover/tile_prover.h"
#include "noguess/solver/sieve/tile_sieve.h"

namespace noguess {

const KernelSet kAvx2Kernels = {"avx2", avx2::kSieveKernels, avx2::kProverKernels,
                                avx2::kAreaKernels};

}  // namespace noguess
#endif

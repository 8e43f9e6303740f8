// This file is compiled with AVX-512 allowed, so it must share no inline code with others.

#if defined(__x86_64__)
#define NOGUESS_KERNELS_AVX512
#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/kernels/tile_areas.h"
#include "noguess/solver/prover/tile_prover.h"
#include "noguess/solver/sieve/tile_sieve.h"

namespace noguess {

const KernelSet kAvx512Kernels = {"avx512", avx512::kSieveKernels, avx512::kProverKernels,
                                  avx512::kAreaKernels};

}  // namespace noguess
#endif

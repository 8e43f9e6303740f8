#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/kernels/tile_areas.h"
#include "noguess/solver/prover/tile_prover.h"
#include "noguess/solver/sieve/tile_sieve.h"

namespace noguess {

const KernelSet kPortableKernels = {"portable", portable::kSieveKernels, portable::kProverKernels,
                                    portable::kAreaKernels};

}  // namespace noguess

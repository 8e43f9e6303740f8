#include "noguess/solver/simd/kernel_table.h"

namespace noguess {

const KernelSet kPortableKernels = {"portable", portable::kKernels<portable::NarrowTile>,
                                    portable::kKernels<portable::WideTile>};

}  // namespace noguess

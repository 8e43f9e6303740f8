// The only file that is compiled with AVX2 allowed.

#if defined(__x86_64__)
#define NOGUESS_KERNELS_AVX2
#include "noguess/solver/simd/kernel_table.h"

namespace noguess {

const KernelSet kAvx2Kernels = {"avx2", avx2::kKernels<avx2::NarrowTile>,
                                avx2::kKernels<avx2::WideTile>};

}  // namespace noguess
#endif

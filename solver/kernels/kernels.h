#pragma once

#include <string>
#include <vector>

#include "noguess/solver/kernels/area_kernels.h"
#include "noguess/solver/prover/prover_kernels.h"
#include "noguess/solver/sieve/sieve_kernels.h"

namespace noguess {

// The vector code, as compiled for one instruction set.
struct KernelSet {
  const char* name;
  ByWidth<SieveKernels> sieve;
  ByWidth<ProverKernels> prover;
  ByWidth<AreaKernels> areas;
};

extern const KernelSet kPortableKernels;
#if defined(__x86_64__)
extern const KernelSet kAvx2Kernels;
extern const KernelSet kAvx512Kernels;
#endif

// The sets that this CPU can run, best first.
std::vector<const KernelSet*> RunnableKernels();
// The value of NOGUESS_SIMD; empty if it is not set.
std::string WantedKernelsName();
// The best set, unless NOGUESS_SIMD names another that can run.
const KernelSet& ActiveKernels();

}  // namespace noguess

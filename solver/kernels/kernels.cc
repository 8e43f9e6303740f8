#include "noguess/solver/kernels/kernels.h"

#include <cstdlib>

#if defined(__x86_64__)
#include <cpuid.h>
#endif

namespace noguess {

std::vector<const KernelSet*> RunnableKernels() {
#if defined(__x86_64__)
  // Not every toolchain has the library behind __builtin_cpu_supports.
  unsigned unused = 0, basic = 0, extended = 0, saved = 0;
  __get_cpuid(1, &unused, &unused, &basic, &unused);
  __get_cpuid_count(7, 0, &unused, &extended, &unused, &unused);
  // The registers that the system keeps for each thread.
  if ((basic & bit_OSXSAVE) != 0) asm volatile("xgetbv" : "=a"(saved), "=d"(unused) : "c"(0));
  const auto has = [&](unsigned features, unsigned registers) {
    return (extended & features) == features && (saved & registers) == registers;
  };
  constexpr unsigned kRegistersOfAvx = 0x06, kRegistersOfAvx512 = 0xe6;
  if (has(bit_AVX2 | bit_AVX512F | bit_AVX512VL | bit_AVX512BW, kRegistersOfAvx512))
    return {&kAvx512Kernels, &kAvx2Kernels, &kPortableKernels};
  if (has(bit_AVX2, kRegistersOfAvx)) return {&kAvx2Kernels, &kPortableKernels};
#endif
  return {&kPortableKernels};
}

std::string WantedKernelsName() {
  const char* wanted = std::getenv("NOGUESS_SIMD");
  return wanted == nullptr ? "" : wanted;
}

const KernelSet& ActiveKernels() {
  static const KernelSet* const kActive = [] {
    for (const KernelSet* kernels : RunnableKernels()) {
      if (kernels->name == WantedKernelsName()) return kernels;
    }
    return RunnableKernels().front();
  }();
  return *kActive;
}

}  // namespace noguess

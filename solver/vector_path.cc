#include "noguess/solver/vector_path.h"

#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "noguess/solver/simd/kernels.h"

namespace noguess {
namespace {

std::vector<const KernelSet*> RunnableKernels() {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2") != 0) return {&kAvx2Kernels, &kPortableKernels};
#endif
  return {&kPortableKernels};
}

std::string WantedPath() {
  const char* wanted = std::getenv("NOGUESS_SIMD");
  return wanted == nullptr ? "" : wanted;
}

}  // namespace

const KernelSet& ActiveKernels() {
  static const KernelSet* const kActive = [] {
    for (const KernelSet* kernels : RunnableKernels()) {
      if (kernels->name == WantedPath()) return kernels;
    }
    return RunnableKernels().front();
  }();
  return *kActive;
}

std::vector<std::string> AvailableVectorPaths() {
  std::vector<std::string> names;
  for (const KernelSet* kernels : RunnableKernels()) names.emplace_back(kernels->name);
  return names;
}

std::string VectorPath() { return ActiveKernels().name; }

absl::Status CheckVectorPath() {
  if (WantedPath().empty() || WantedPath() == VectorPath()) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrCat("NOGUESS_SIMD: this CPU has no path \"",
                                                 WantedPath(), "\"; it has ",
                                                 absl::StrJoin(AvailableVectorPaths(), ", ")));
}

}  // namespace noguess

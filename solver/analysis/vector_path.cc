#include "noguess/solver/vector_path.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "noguess/solver/kernels/kernels.h"

namespace noguess {

std::vector<std::string> AvailableVectorPaths() {
  std::vector<std::string> names;
  for (const KernelSet* kernels : RunnableKernels()) names.emplace_back(kernels->name);
  return names;
}

std::string VectorPath() { return ActiveKernels().name; }

absl::Status CheckVectorPath() {
  if (WantedKernelsName().empty() || WantedKernelsName() == VectorPath()) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrCat("NOGUESS_SIMD: this CPU has no path \"",
                                                 WantedKernelsName(), "\"; it has ",
                                                 absl::StrJoin(AvailableVectorPaths(), ", ")));
}

}  // namespace noguess

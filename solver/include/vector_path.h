#pragma once

#include <string>
#include <vector>

#include "absl/status/status.h"

namespace noguess {

// The instruction sets that this CPU can run, best first: "avx512", "avx2", "portable".
std::vector<std::string> AvailableVectorPaths();

// The one in use: the best, unless the environment variable NOGUESS_SIMD names another.
// Every path gives the same results.
std::string VectorPath();

// INVALID_ARGUMENT if NOGUESS_SIMD is set to a path that is not available, and so has no effect.
absl::Status CheckVectorPath();

}  // namespace noguess

// In the place of what Emscripten and Abseil would do through Emscripten's JavaScript.

#include <unistd.h>
#include <wasi/api.h>

#include "absl/debugging/stacktrace.h"
#include "absl/debugging/symbolize.h"

int getentropy(void* buffer, size_t size) {
  return __wasi_random_get(static_cast<uint8_t*>(buffer), size) == __WASI_ERRNO_SUCCESS ? 0 : -1;
}

// Only Abseil's own profiling asks for these.
int absl::GetStackTrace(void** /*result*/, int /*max_depth*/, int /*skip_count*/) { return 0; }
bool absl::Symbolize(const void* /*pc*/, char* /*out*/, int /*out_size*/) { return false; }

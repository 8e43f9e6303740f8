// In the place of the parts of Abseil that would need more of each system.

#include "absl/debugging/stacktrace.h"
#include "absl/debugging/symbolize.h"
#include "absl/time/time.h"

// Only its own profiling asks for these two.
int absl::GetStackTrace(void** /*result*/, int /*max_depth*/, int /*skip_count*/) { return 0; }
bool absl::Symbolize(const void* /*pc*/, char* /*out*/, int /*out_size*/) { return false; }

// The file of these would bring in the time zones.
int64_t absl::ToUnixNanos(Time time) { return ToInt64Nanoseconds(time - UnixEpoch()); }
#if !defined(_WIN32)
absl::Time absl::TimeFromTimeval(timeval time) { return UnixEpoch() + DurationFromTimeval(time); }
#endif

#pragma once

#include "absl/synchronization/mutex.h"
#include "absl/time/time.h"
#include "noguess/api/server/dispatch/access_file.h"
#include "noguess/solver/deadline.h"

namespace noguess {

// A leaky bucket of calls. Safe from many threads.
class RateLimit {
 public:
  // Zero if the call may be made, and it is then counted. Otherwise, how long until one may.
  absl::Duration Take(Rate rate, Deadline::Clock::time_point now) ABSL_LOCKS_EXCLUDED(mutex_);

 private:
  absl::Mutex mutex_;
  double calls_ ABSL_GUARDED_BY(mutex_) = 0;
  Deadline::Clock::time_point counted_at_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace noguess

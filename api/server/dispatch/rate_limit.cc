#include "noguess/api/server/dispatch/rate_limit.h"

#include <algorithm>

namespace noguess {

absl::Duration RateLimit::Take(Rate rate, Deadline::Clock::time_point now) {
  const absl::MutexLock lock(&mutex_);
  // Two threads may come in the other order than they looked at the clock.
  now = std::max(now, counted_at_);
  const double leaked =
      std::chrono::duration<double>(now - counted_at_).count() * rate.calls_per_second;
  // The burst may have been lowered since.
  calls_ = std::max(std::min(calls_, rate.burst) - leaked, 0.0);
  counted_at_ = now;
  const double excess = calls_ + 1 - rate.burst;
  if (excess > 0)
    return std::max(absl::Seconds(excess / rate.calls_per_second), absl::Nanoseconds(1));
  ++calls_;
  return absl::ZeroDuration();
}

}  // namespace noguess

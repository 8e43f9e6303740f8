#include "noguess/api/server/dispatch/rate_limit.h"

#include "support/drawn.h"

namespace noguess {
namespace {

Deadline::Clock::time_point AtMillisecond(int count) {
  return Deadline::Clock::time_point(std::chrono::milliseconds(count));
}

TEST(RateLimit, LetsABurstInAndThenKeepsThePace) {
  RateLimit limit;
  int taken = 0;
  for (int now = 0; now < 10'000; ++now)
    taken +=
        limit.Take({.calls_per_second = 20, .burst = 5}, AtMillisecond(now)) == absl::ZeroDuration()
            ? 1
            : 0;
  EXPECT_EQ(taken, 5 + 199);
}

TEST(RateLimit, ACallThatWaitsAsToldGetsIn) {
  constexpr Rate kRate = {.calls_per_second = 0.5};
  RateLimit limit;
  EXPECT_EQ(limit.Take(kRate, AtMillisecond(0)), absl::ZeroDuration());
  EXPECT_EQ(limit.Take(kRate, AtMillisecond(500)), absl::Milliseconds(1500));
  EXPECT_EQ(limit.Take(kRate, AtMillisecond(2000)), absl::ZeroDuration());
}

}  // namespace
}  // namespace noguess

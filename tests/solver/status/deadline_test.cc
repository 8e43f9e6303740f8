#include "noguess/solver/deadline.h"

#include "noguess/solver/status/memory_meter.h"
#include "support/drawn.h"

namespace noguess {
namespace {

TEST(Deadline, OnlyACheckpointPauses) {
  const std::function<absl::Status()> pause = [] { return absl::AbortedError("paused"); };
  const Deadline deadline = Deadline().PausingAt(&pause);
  EXPECT_EQ(deadline.Check(), absl::OkStatus());
  EXPECT_EQ(deadline.Checkpoint(), pause());
}

TEST(MemoryMeter, ItIsAskedForAllThatItsClaimsHoldTogether) {
  constexpr size_t kUnit = 2 * MemoryClaim::kFreeBytes;
  MemoryMeter meter([](size_t bytes) {
    return bytes <= 3 * kUnit ? absl::OkStatus() : absl::ResourceExhaustedError("full");
  });
  const Deadline deadline = Deadline().MeteredBy(&meter);
  MemoryClaim first;
  MemoryClaim second;
  EXPECT_TRUE(first.Raise(2 * kUnit, deadline).ok());
  EXPECT_FALSE(second.Raise(2 * kUnit, deadline).ok());
  first = {};
  EXPECT_TRUE(second.Raise(3 * kUnit, deadline).ok());
}

}  // namespace
}  // namespace noguess

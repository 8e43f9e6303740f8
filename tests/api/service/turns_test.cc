#include "noguess/api/service/turns.h"

#include <thread>

#include "support/drawn.h"

namespace noguess {
namespace {

TEST(Turns, EndlessJobsLetAnotherThroughAndNeverWorkTogether) {
  Turns turns(1);
  std::atomic<bool> done = false;
  std::atomic<int> working = 0;
  std::atomic<int> begun = 0;
  const auto endless = [&] {
    Turn turn(turns);
    ++begun;
    const Deadline deadline = turn.Allow(Deadline().OrWhen(&done), std::chrono::hours(1));
    for (; deadline.Checkpoint().ok(); --working) EXPECT_EQ(++working, 1);
  };
  const std::jthread first(endless);
  const std::jthread second(endless);
  while (begun < 2) std::this_thread::yield();
  const Turn turn(turns);
  EXPECT_EQ(working, 0);
  done = true;
}

TEST(Turns, WorkEndsAtItsLimit) {
  Turns turns(1);
  Turn turn(turns);
  EXPECT_EQ(turn.Allow({}, {}).Checkpoint().code(), absl::StatusCode::kDeadlineExceeded);
  EXPECT_EQ(turn.Allow({}, std::chrono::hours(1)).Checkpoint(), absl::OkStatus());
}

}  // namespace
}  // namespace noguess

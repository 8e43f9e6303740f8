#include "noguess/api/service/worker_pool.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <latch>

#include "support/drawn.h"

namespace noguess {
namespace {

TEST(WorkerPool, RefusesWhatItsQueueCannotHold) {
  std::latch release(1);
  std::atomic<int> ran = 0;
  {
    WorkerPool pool(2, 3, WorkerPool::Priority::kNormal);
    for (int i = 0; i < 8; ++i) {
      EXPECT_EQ(pool.TrySubmit([&] {
        release.wait();
        ++ran;
      }),
                i < 5);
    }
    release.count_down();
  }
  EXPECT_EQ(ran, 5);
}

TEST(WorkerPool, OnlyJobsThatFindNoThreadCountAsWaiting) {
  for (const auto priority : {WorkerPool::Priority::kNormal, WorkerPool::Priority::kLow}) {
    std::latch release(1);
    WorkerPool pool(4, 2, priority);
    for (int jobs = 1; jobs <= 6; ++jobs) {
      pool.Submit([&] { release.wait(); });
      EXPECT_EQ(pool.waiting(), std::max(0, jobs - 4));
    }
    release.count_down();
  }
}

TEST(WorkerPool, ALaneThatIsFullLeavesAnotherAPlaceAndAThread) {
  std::latch release(1);
  WorkerPool pool(2, 1, WorkerPool::Priority::kLow, /*spare_threads=*/1);
  for (int i = 0; i < 4; ++i) EXPECT_EQ(pool.TrySubmit([&] { release.wait(); }, /*lane=*/0), i < 3);
  EXPECT_TRUE(pool.TrySubmit([&] { release.count_down(); }, /*lane=*/1));
  release.wait();
}

TEST(WorkerPool, ALaneTakesNoSpareThreadBesideItsOwn) {
  std::array<std::atomic<int>, 3> running{};
  std::atomic<int> ran = 0;
  {
    WorkerPool pool(1, 0, WorkerPool::Priority::kLow, /*spare_threads=*/4);
    for (int i = 0; i < 300; ++i) {
      const auto job = [&, lane = i % 3] {
        EXPECT_EQ(++running[lane], 1);
        std::this_thread::yield();
        --running[lane];
        ++ran;
      };
      pool.Submit(job, i % 3);
    }
  }
  EXPECT_EQ(ran, 300);
}

}  // namespace
}  // namespace noguess

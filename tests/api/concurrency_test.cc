// The parts that many threads use at once.

#include <filesystem>
#include <latch>

#include "noguess/api/daily/daily_boards.h"
#include "noguess/api/files/file.h"
#include "noguess/api/ops/cpu_quota.h"
#include "noguess/api/service/worker_pool.h"
#include "noguess/generator/digest.h"
#include "support/drawn.h"

namespace noguess {
namespace {

class Scratch {
 public:
  Scratch() { std::filesystem::create_directories(path_); }
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }
  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_ =
      std::filesystem::temp_directory_path() / ("noguess-" + RandomSeed());
};

DailyBoards::Options OptionsAt(const std::atomic<int64_t>& day,
                               const std::string& secret = "a secret of some length") {
  Schedule schedule = DefaultSchedule();
  schedule.periods[0].densities.resize(2);
  return {schedule, secret, nullptr,
          [&day] { return absl::FromCivil(Date(2026, 3, 14) + day.load(), absl::UTCTimeZone()); }};
}

void OnThreads(int count, const std::function<void(int)>& work) {
  std::latch start(count);
  std::vector<std::jthread> threads;
  threads.reserve(count);
  for (int i = 0; i < count; ++i) {
    threads.emplace_back([&, i] {
      start.arrive_and_wait();
      work(i);
    });
  }
}

TEST(DailyBoards, AnOldDateIsMadeOnceHoweverManyAsk) {
  const std::atomic<int64_t> day = 0;
  std::atomic<int> made = 0;
  DailyBoards::Options options = OptionsAt(day);
  options.on_generated = [&](int64_t) {
    ++made;
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
  };
  DailyBoards dailies(std::move(options));
  OnThreads(8, [&](int) {
    EXPECT_EQ(dailies.Get({Date(2021, 5, 5), "easy"}, {}).status(), absl::OkStatus());
  });
  EXPECT_EQ(made, 1);
}

TEST(DailyBoards, TheWindowRollsAndHidesTheFuture) {
  std::atomic<int64_t> day = 0;
  DailyBoards dailies(OptionsAt(day));
  EXPECT_FALSE(dailies.ready());
  ASSERT_EQ(dailies.Refresh({}), absl::OkStatus());
  EXPECT_TRUE(dailies.ready());
  EXPECT_EQ(dailies.days_ahead(), 30);
  EXPECT_NE(dailies.Find({Date(2026, 3, 7), "easy"}), nullptr);
  EXPECT_EQ(dailies.Find({Date(2026, 3, 15), "easy"}), nullptr);
  EXPECT_EQ(dailies.Get({Date(2026, 3, 15), "easy"}, {}).status().code(),
            absl::StatusCode::kOutOfRange);
  day = 40;
  EXPECT_FALSE(dailies.ready());
  OnThreads(3, [&](int i) {
    EXPECT_EQ(i == 0 ? dailies.Refresh({}) : dailies.Get({Date(2026, 4, 23), "easy"}, {}).status(),
              absl::OkStatus());
  });
  EXPECT_TRUE(dailies.ready());
}

TEST(DailyBoards, TheCacheIsBoundedAndSparesTheWindow) {
  const std::atomic<int64_t> day = 0;
  DailyBoards::Options options = OptionsAt(day);
  options.cache_bytes = 200'000;
  DailyBoards dailies(std::move(options));
  ASSERT_EQ(dailies.Refresh({}), absl::OkStatus());
  for (int i = 0; i < 300; ++i) ASSERT_TRUE(dailies.Get({Date(2021, 1, 1) + i, "easy"}, {}).ok());
  EXPECT_EQ(dailies.Find({Date(2021, 1, 1), "easy"}), nullptr);
  EXPECT_NE(dailies.Find({Date(2026, 3, 14), "easy"}), nullptr);
  EXPECT_EQ(dailies.days_ahead(), 30);
}

TEST(Archive, RacersWithDifferentSecretsServeOneBoard) {
  const Scratch scratch;
  const std::atomic<int64_t> day = 0;
  std::array<std::string, 4> served;
  OnThreads(4, [&](int i) {
    DailyBoards::Options options = OptionsAt(day, "secret " + std::to_string(i));
    options.archive = Archive::Open("", scratch.path()).value();
    const DailyBoards::Handle daily =
        DailyBoards(std::move(options)).Get({Date(2026, 3, 1), "medium"}, {}).value();
    served[i] = daily->json + daily->classic_seed;
  });
  EXPECT_THAT(served, testing::Each(served[0]));
}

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

TEST(CpuQuota, IsTheTightestOfACgroupAndItsParents) {
  const Scratch scratch;
  const auto write = [&](const std::string& path, const char* text) {
    ASSERT_EQ(MakeFolder((scratch.path() / path).parent_path()), absl::OkStatus());
    ASSERT_EQ(WriteWholeFile(scratch.path() / path, text, NewFile::kReplace), absl::OkStatus());
  };
  write("proc/self/cgroup", "0::/pod/box\n");
  write("sys/fs/cgroup/pod/box/cpu.max", "max 100000\n");
  EXPECT_EQ(CgroupCores(scratch.path()), std::nullopt);
  write("sys/fs/cgroup/pod/cpu.max", "250000 100000\n");
  EXPECT_EQ(CgroupCores(scratch.path()), 3);
  write("proc/self/cgroup", "4:cpu,cpuacct:/docker/box\n");
  write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000\n");
  write("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(CgroupCores(scratch.path()), 1);
}

}  // namespace
}  // namespace noguess

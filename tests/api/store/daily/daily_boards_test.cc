#include "noguess/api/store/daily/daily_boards.h"

#include <latch>

#include "noguess/api/store/daily/daily_window.h"
#include "support/drawn.h"
#include "support/scratch.h"

namespace noguess {
namespace {

DailyBoards::Options OptionsAt(const std::atomic<int64_t>& day,
                               const std::string& secret = "a secret of some length") {
  Schedule schedule = UngradedSchedule();
  schedule.periods[0].densities.resize(2);
  return {schedule, secret, nullptr,
          [&day] { return absl::FromCivil(Date(2026, 3, 14) + day.load(), absl::UTCTimeZone()); }};
}

absl::Status Refresh(DailyWindow& window) {
  absl::Status status = window.KeepToday({});
  status.Update(window.FillTheRest({}));
  return status;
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
  DailyWindow window(dailies);
  EXPECT_FALSE(window.ready());
  ASSERT_EQ(Refresh(window), absl::OkStatus());
  EXPECT_TRUE(window.ready());
  EXPECT_EQ(window.days_ahead(), 30);
  EXPECT_NE(dailies.Find({Date(2026, 3, 7), "easy"}), nullptr);
  EXPECT_EQ(dailies.Find({Date(2026, 3, 15), "easy"}), nullptr);
  EXPECT_EQ(dailies.Get({Date(2026, 3, 15), "easy"}, {}).status().code(),
            absl::StatusCode::kOutOfRange);
  day = 40;
  EXPECT_FALSE(window.ready());
  OnThreads(3, [&](int i) {
    EXPECT_EQ(i == 0 ? Refresh(window) : dailies.Get({Date(2026, 4, 23), "easy"}, {}).status(),
              absl::OkStatus());
  });
  EXPECT_TRUE(window.ready());
}

TEST(DailyBoards, TheCacheIsBoundedAndSparesTheWindow) {
  const std::atomic<int64_t> day = 0;
  DailyBoards::Options options = OptionsAt(day);
  options.cache_bytes = 200'000;
  DailyBoards dailies(std::move(options));
  DailyWindow window(dailies);
  ASSERT_EQ(Refresh(window), absl::OkStatus());
  for (int i = 0; i < 300; ++i) ASSERT_TRUE(dailies.Get({Date(2021, 1, 1) + i, "easy"}, {}).ok());
  EXPECT_EQ(dailies.Find({Date(2021, 1, 1), "easy"}), nullptr);
  EXPECT_NE(dailies.Find({Date(2026, 3, 14), "easy"}), nullptr);
  EXPECT_EQ(window.days_ahead(), 30);
}

TEST(Archive, OfRacersWithDifferentSecretsOnlyOnePublishes) {
  const Scratch scratch;
  const std::atomic<int64_t> day = 0;
  std::atomic<int> published = 0;
  OnThreads(4, [&](int i) {
    DailyBoards::Options options = OptionsAt(day, "secret " + std::to_string(i));
    options.archive = Archive::Open("", scratch.path(), {.sets_up = true}).value();
    published +=
        DailyBoards(std::move(options)).Get({Date(2026, 3, 1 + i), "medium"}, {}).ok() ? 1 : 0;
  });
  EXPECT_EQ(published, 1);
}

TEST(DailyBoards, ADateIsHiddenAgainAsSoonAsTheClockGoesBack) {
  std::atomic<int64_t> day = 5;
  DailyBoards dailies(OptionsAt(day));
  const DailyKey early = {Date(2026, 3, 19), "easy"};
  ASSERT_EQ(dailies.Get(early, {}).status(), absl::OkStatus());
  day = 0;
  EXPECT_EQ(dailies.Find(early), nullptr);
  DailyWindow window(dailies);
  ASSERT_EQ(Refresh(window), absl::OkStatus());
  EXPECT_EQ(window.days_ahead(), 30);
}

}  // namespace
}  // namespace noguess

#include "noguess/generator/schedule.h"

#include "support/drawn.h"

namespace noguess {
namespace {

TEST(Schedule, TheDefaultGrowsThroughTheWeek) {
  const Schedule schedule = UngradedSchedule();
  EXPECT_EQ(schedule.Find(Date(2026, 3, 9), "medium")->size, (Size{7, 7}));
  EXPECT_EQ(schedule.Find(Date(2026, 3, 9), "medium")->mines, 8);
  EXPECT_EQ(schedule.Find(Date(2026, 3, 13), "medium")->mines, 19);
  EXPECT_EQ(schedule.Find(Date(2026, 3, 15), "cyborg")->mines, 77);
  EXPECT_EQ(schedule.Find(Date(2019, 12, 31), "easy"), nullptr);
}

TEST(Schedule, OnlyRealDatesParse) {
  EXPECT_EQ(ParseDate("date", "2024-02-29").value(), Date(2024, 2, 29));
  for (const char* text :
       {"2026-02-30", "2026-13-01", "2026-00-10", "2026-3-4", "12026-01-01", "+026-01-01", ""}) {
    EXPECT_THAT(ParseDate("date", text).status(), IsRefused("date: ")) << text;
  }
}

}  // namespace
}  // namespace noguess

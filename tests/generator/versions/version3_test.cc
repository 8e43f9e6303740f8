#include "noguess/generator/versions/version3.h"

#include "noguess/generator/grading/misses.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/verify.h"
#include "support/drawn.h"

namespace noguess {
namespace {

using version3::Misses;

Layout SteerWith(const LayoutFinder& find, int index) {
  int64_t candidates = 0;
  return find("seed", index, {}, candidates).value().value_or(Layout());
}

TEST(Version3, ASteeredLayoutDoesNotDependOnThoseFoundBeforeIt) {
  const Order order{.size = {12, 10},
                    .mines = 22,
                    .generator_version = 3,
                    .easy_run = {{0}, {120'000}},
                    .known = Patterns{Pattern::kOneOne, Pattern::kOneTwo, Pattern::kReduced}};
  const LayoutFinder used = version3::kVersion.make_finder(order);
  for (int index = 0; index < 3; ++index) SteerWith(used, index);
  const Layout layout = SteerWith(used, 7);
  EXPECT_EQ(layout.method, Method::kStir);
  EXPECT_EQ(layout.mines, SteerWith(version3::kVersion.make_finder(order), 7).mines);
  EXPECT_TRUE(layout.pace == Verify(layout.mines, layout.start).value().pace);
  EXPECT_LE(layout.pace.value_or(Pace{99}).longest_easy_run, 11);
}

TEST(Misses, TheAdviceNamesTheWorstFieldAndItsEnd) {
  Misses misses;
  misses.Hold(Misses::kPeak, 10, {12, 20});
  misses.Hold(Misses::kEasyRun, 90, {0, 30});
  const auto advice = [&] { return misses.Advise(absl::DeadlineExceededError(""), {}); };
  EXPECT_EQ(FieldOf(advice()), "easy_run");
  EXPECT_THAT(std::string(advice().message()),
              testing::HasSubstr("raise the upper end of easy_run"));
  misses.Hold(Misses::kEasyRun, 30, {0, 30});
  EXPECT_THAT(std::string(advice().message()), testing::HasSubstr("lower the lower end of peak"));
}

}  // namespace
}  // namespace noguess

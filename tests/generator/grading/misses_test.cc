#include "noguess/generator/grading/misses.h"

#include "noguess/solver/status/reason.h"
#include "support/drawn.h"

namespace noguess {
namespace {

TEST(Misses, TheAdviceNamesTheWorstFieldAndItsEnd) {
  Misses misses;
  misses.Hold(Figure::kPeak, 10, {12, 20});
  misses.Hold(Figure::kEasyRun, 90, {0, 30});
  const auto advice = [&] { return misses.Advise(absl::DeadlineExceededError(""), {}); };
  EXPECT_EQ(FieldOf(advice()), "easy_run");
  EXPECT_THAT(std::string(advice().message()),
              testing::HasSubstr("raise the upper end of easy_run"));
  misses.Hold(Figure::kEasyRun, 30, {0, 30});
  EXPECT_THAT(std::string(advice().message()), testing::HasSubstr("lower the lower end of peak"));
}

}  // namespace
}  // namespace noguess

#include "noguess/api/formats/games/statistics.h"

#include <gmock/gmock.h>

namespace noguess {
namespace {

TEST(Durations, APercentileIsTheLeastThatSoManyDoNotExceed) {
  Durations times;
  EXPECT_THAT(times.Percentiles(), testing::IsEmpty());
  for (const double seconds : {30.0, 10.001, 20.0, 20.0}) times.Add(seconds);
  std::vector<double> expected(26, 10.001);
  expected.resize(76, 20);
  expected.resize(101, 30);
  EXPECT_EQ(times.Percentiles(), expected);
}

TEST(RankCorrelation, GivesTiesTheirMeanRank) {
  using Values = std::vector<double>;
  EXPECT_EQ(RankCorrelation(Values{1, 2, 30}, Values{9, 4, 3}), -1);
  // The ranks are 1, 2.5, 2.5, 4 and 2, 1, 3, 4.
  EXPECT_NEAR(RankCorrelation(Values{0, 5, 5, 7}, Values{2, 1, 3, 4}).value_or(0), 0.632456, 1e-6);
  EXPECT_EQ(RankCorrelation(Values{0, 0, 0}, Values{1, 2, 3}), std::nullopt);
}

}  // namespace
}  // namespace noguess

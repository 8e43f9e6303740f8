#include "noguess/generator/packs/bias.h"

#include "support/drawn.h"

namespace noguess {
namespace {

// With the start in a corner, the pocket is 4 cells. Deferred mines fall evenly on the other 77.
TEST(Bias, ClassicBoardsMeasureWhatChanceGives) {
  const Order order{.size = {9, 9}, .mines = 22, .start = Cell{0, 0}, .method = Method::kDeferred};
  const BiasSample sample = SampleBias(order, "even", 4000, 2, {}).value();
  EXPECT_EQ(sample.boards, 4000);
  EXPECT_NEAR(sample.measures[BiasSample::kRimDensity].mean(), 22.0 / 77, 0.005);
  EXPECT_NEAR(sample.measures[BiasSample::kPocketDensity].mean(), 22.0 / 77, 0.013);
  EXPECT_EQ(sample.mines_by_cell[0], 0);
  EXPECT_NEAR(sample.mines_by_cell[80], 4000 * 22.0 / 77, 115);
}

TEST(Bias, FilteringShowsInTheMeasures) {
  Order order{.size = {9, 9}, .mines = 22, .start = Cell{4, 4}, .method = Method::kDeferred};
  const BiasSample classic = SampleBias(order, "classic", 2000, 2, {}).value();
  order.method = Method::kReject;
  const BiasSample fair = SampleBias(order, "fair", 2000, 2, {}).value();
  // Boards that logic can win have fewer mines beside the start, and so fewer clicks to make.
  for (const auto measure : {BiasSample::kPocketDensity, BiasSample::kThreeBv}) {
    EXPECT_LT(fair.measures[measure].mean(),
              classic.measures[measure].mean() - 5 * classic.measures[measure].standard_error());
  }
}

TEST(Bias, StirringIsAsFairAsRejection) {
  Order order{.size = {9, 9}, .mines = 22, .start = Cell{4, 4}, .method = Method::kReject};
  const BiasSample fair = SampleBias(order, "fair", 2000, 2, {}).value();
  order.method = Method::kStir;
  const BiasSample stirred = SampleBias(order, "stirred", 2000, 2, {}).value();
  for (size_t i = 0; i < fair.measures.size(); ++i) {
    EXPECT_GT(fair.measures[i].deviation(), 0);
    EXPECT_NEAR(stirred.measures[i].mean(), fair.measures[i].mean(),
                0.15 * fair.measures[i].deviation());
  }
}

}  // namespace
}  // namespace noguess

#include "noguess/generator/packs/bias.h"

#include "support/drawn.h"

namespace noguess {
namespace {

TEST(Bias, StirringIsAsFairAsRejection) {
  Order order{.size = {9, 9}, .mines = 22, .start = Cell{4, 4}, .method = Method::kReject};
  const BiasSample fair = SampleBias(order, "fair", 2000, 2, {}).value();
  order.method = Method::kStir;
  const BiasSample stirred = SampleBias(order, "stirred", 2000, 2, {}).value();
  for (size_t i = 0; i < fair.measures.size(); ++i)
    EXPECT_NEAR(stirred.measures[i].mean(), fair.measures[i].mean(),
                0.15 * fair.measures[i].deviation());
}

}  // namespace
}  // namespace noguess

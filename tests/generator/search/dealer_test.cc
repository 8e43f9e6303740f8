#include "noguess/generator/search/dealer.h"

#include <gtest/gtest.h>

namespace noguess {
namespace {

TEST(Dealer, EveryCellThatIsNotBarredIsAsLikelyAsAnyOther) {
  constexpr int kDeals = 20'000;
  const Size size = {6, 5};
  const CellSet barred = CellSet::Around(size, {0, 0});
  RandomStream random({});
  const Dealer dealer(size);
  std::vector<int> mines_on(size.area());
  for (int i = 0; i < kDeals; ++i) {
    const CellSet mines = dealer.Deal(13, barred, random);
    ASSERT_EQ(mines.Count(), 13);
    for (const Cell cell : mines.Cells()) ++mines_on[size.IndexOf(cell)];
  }
  for (int index = 0; index < size.area(); ++index) {
    const bool is_barred = barred.Contains(size.CellAt(index));
    // Five standard deviations.
    EXPECT_NEAR(mines_on[index], is_barred ? 0 : kDeals * 0.5, is_barred ? 0 : 354) << index;
  }
}

}  // namespace
}  // namespace noguess

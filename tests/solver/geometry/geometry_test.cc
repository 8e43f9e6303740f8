#include "noguess/solver/geometry.h"

#include "support/drawn.h"

namespace noguess {
namespace {

TEST(Geometry, ColumnsGoOnPastZ) {
  EXPECT_EQ(CellName({1, 0}), "B1");
  EXPECT_EQ(CellName({26, 9}), "AA10");
  EXPECT_EQ(CellName({254, 254}), "IU255");
}

TEST(Geometry, EitherSideMakesABoardTwoWide) {
  EXPECT_TRUE((Size{2, 9}).two_wide());
  EXPECT_TRUE((Size{9, 2}).two_wide());
  EXPECT_FALSE((Size{3, 3}).two_wide());
}

}  // namespace
}  // namespace noguess

#include "noguess/generator/order.h"

#include "support/drawn.h"

namespace noguess {
namespace {

Order FromCentre(Size size, int mines) { return {size, mines, size.center()}; }

TEST(Order, RefusesSenselessOrders) {
  EXPECT_THAT(
      CheckOrder(FromCentre({9, 9}, 80)),
      IsRefused("mine_count: 80 mines do not fit on 9x9 with a safe start at E5; the most is 72"));
  EXPECT_THAT(CheckOrder(FromCentre({0, 9}, 1)), IsRefused("width: 0"));
  EXPECT_THAT(CheckOrder(FromCentre({9, 256}, 1)), IsRefused("height: 256"));
  EXPECT_THAT(CheckOrder({{9, 9}, 10, Cell{9, 0}}), IsRefused("start: 9,0 is off"));
  EXPECT_THAT(CheckOrder({.size = {9, 9}, .mines = 10, .levels = {Level::kChain, Level::kPair}}),
              IsRefused("level: chain..pair is empty"));
  EXPECT_THAT(CheckOrder({.size = {9, 9}, .mines = 10, .three_bv = {72, 80}}),
              IsRefused("three_bv"));
  EXPECT_THAT(
      CheckOrder({.size = {9, 9}, .mines = 10, .generator_version = kNewestGeneratorVersion + 1}),
      IsRefused("generator_version"));
}

}  // namespace
}  // namespace noguess

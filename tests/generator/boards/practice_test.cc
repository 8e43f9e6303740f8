// Orders with `times`, and with shapes among the known patterns.

#include <set>

#include "noguess/generator/generator.h"
#include "noguess/solver/solve.h"
#include "support/drawn.h"

namespace noguess {
namespace {

// Those above single numbers.
std::vector<Step> HardSteps(const Order& order, int index) {
  const Board board = Generator::For(order).value().Generate("s", index).value();
  std::vector<Step> steps = SolveWithoutReasons(board.puzzle()).value().steps;
  std::erase_if(steps, [](const Step& step) { return step.rule == Level::kSingle; });
  return steps;
}

TEST(Practice, ThePatternComesFirstAndOftenWithItsNumbersSideBySide) {
  for (const Pattern pattern :
       {Pattern::kOneOne, Pattern::kOneTwo, Pattern::kOneTwoOne, Pattern::kOneTwoTwoOne}) {
    for (int index = 0; index < 4; ++index) {
      const Order order{.size = {9, 9},
                        .mines = 15,
                        .pattern = pattern,
                        .known = Patterns{Pattern::kOneOne, Pattern::kOneTwo, Pattern::kReduced},
                        .times = 1 + index % 2};
      const auto is_plain = [&](const Step& step) {
        return step.pattern == pattern && !step.reduced &&
               order.size.Distance(step.numbers[0].cell, step.numbers[1].cell) == 1;
      };
      const std::vector<Step> steps = HardSteps(order, index);
      EXPECT_TRUE(is_plain(steps.front()));
      EXPECT_GE(std::ranges::count_if(steps, is_plain), order.times);
    }
  }
}

TEST(Practice, OtherGridsAndCluesHaveItToo) {
  for (Order order : {Order{.size = {.width = 9, .height = 9, .grid = Grid::kHex}},
                      Order{.size = {.width = 10, .height = 8, .grid = Grid::kTriangle}},
                      Order{.size = SizeOn(Grid::kCairo, 9, 9)},
                      Order{.size = {9, 9}, .hidden = {{100'000}, {200'000}}}}) {
    order.mines = 15;
    order.pattern = Pattern::kOneOne;
    order.known = {Pattern::kOneTwo, Pattern::kReduced};
    order.times = 2;
    const std::vector<Step> steps = HardSteps(order, 0);
    EXPECT_EQ(steps.front().pattern, Pattern::kOneOne);
    EXPECT_GE(std::ranges::count(steps, Pattern::kOneOne, &Step::pattern), 2);
  }
}

TEST(Practice, AListThatNamesAShapeAllowsNoOther) {
  const auto shapes_with = [](std::initializer_list<Pattern> named) {
    Patterns known = named;
    for (const Pattern pattern : {Pattern::kOneOne, Pattern::kOneTwo, Pattern::kReduced})
      known.Add(pattern);
    std::set<Shape> shapes;
    for (int index = 0; index < 12; ++index) {
      for (const Step& step :
           HardSteps({.size = {9, 9}, .mines = 15, .pair_stalls = {3, 99}, .known = known}, index))
        shapes.insert(step.shape);
    }
    return shapes;
  };
  using testing::ElementsAre;
  EXPECT_THAT(shapes_with({}), ElementsAre(Shape::kNone, Shape::kHole, Shape::kTriangle));
  EXPECT_THAT(shapes_with({Pattern::kNoShapes}), ElementsAre(Shape::kNone));
  EXPECT_THAT(shapes_with({Pattern::kHole}), ElementsAre(Shape::kNone, Shape::kHole));
  EXPECT_THAT(shapes_with({Pattern::kTriangle}), ElementsAre(Shape::kNone, Shape::kTriangle));
}

TEST(Practice, WhoKnowsCornersMeetsNoOtherChain) {
  const Order order{
      .size = {8, 8},
      .mines = 12,
      .chain_stalls = {1, 9},
      .known = Patterns{Pattern::kOneOne, Pattern::kOneTwo, Pattern::kReduced, Pattern::kCorner}};
  int corners = 0;
  for (int index = 0; index < 6; ++index) {
    for (const Step& step : HardSteps(order, index)) {
      EXPECT_EQ(step.rule == Level::kChain, step.shape == Shape::kCorner);
      corners += step.shape == Shape::kCorner;
    }
  }
  EXPECT_GE(corners, 6);
}

TEST(Practice, TimesNeedAPatternOfStallsAndRoomInTheScore) {
  Order order{.size = {9, 9}, .mines = 15, .times = 3};
  EXPECT_THAT(CheckOrder(order), IsRefused("times: it needs a pattern"));
  order.pattern = Pattern::kZone;
  EXPECT_THAT(CheckOrder(order), IsRefused("kind of clue"));
  order.pattern = Pattern::kOneTwo;
  order.difficulty = {0, 5};
  EXPECT_THAT(Generate(order, "s").status(),
              Fails(absl::StatusCode::kFailedPrecondition, "at least 6"));
}

TEST(Practice, AProofSeesALineWhoseFirstNumberHasNotChanged) {
  const CellSet mines = Mines({".**..*...", ".........", ".........", ".*....**.", "......**.",
                               "*........", ".*.....**", ".*..*.*..", "........."});
  EXPECT_EQ(std::ranges::count(Solve(mines, At("E5")).value().steps, Pattern::kOneTwoTwoOne,
                               &Step::pattern),
            3);
}

}  // namespace
}  // namespace noguess

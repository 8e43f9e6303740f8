#include "noguess/generator/drill.h"

#include "noguess/solver/hint.h"
#include "support/brute_clues.h"
#include "support/drawn.h"

namespace noguess {
namespace {

// The lowest level that decides a cell beyond the flags.
Level EasiestLevel(const Position& position) {
  const uint64_t flags = BitsOf(position.flags());
  const uint64_t undecided = BitsOf(~position.open()) & ~flags;
  const auto decides = [&](const std::vector<BruteClue>& clues) {
    const BruteVerdicts found = FollowsFrom(clues, undecided, flags);
    return (found.safe | found.mines) != 0;
  };
  const std::vector<BruteClue> clues = BruteClues(position, /*use_total=*/false);
  if (std::ranges::any_of(clues, [&](BruteClue one) { return decides({one}); }))
    return Level::kSingle;
  for (const BruteClue one : clues) {
    for (const BruteClue other : clues) {
      if ((one.cells & other.cells & undecided) != 0 && decides({one, other})) return Level::kPair;
    }
  }
  return decides(clues) ? Level::kChain : Level::kCount;
}

TEST(Drill, ItsLevelIsTheEasiestAndItsAnswerIsComplete) {
  const std::vector<Order> orders = {
      {.size = {5, 5}, .mines = 5},
      {.size = {.width = 5, .height = 5, .grid = Grid::kHex}, .mines = 6},
      {.size = SizeOn(Grid::kKite, 5, 5), .mines = 5},
      {.size = {5, 5}, .mines = 6, .hidden = {{200'000}, {400'000}}},
      {.size = {5, 5}, .mines = 7, .zones = {.rows = true}}};
  for (const Order& order : orders) {
    for (int index = 0; index < 12; ++index) {
      const Level level = kLevels.at(index % kLevels.size());
      const Drill drill = MakeDrill(order, {level}, "s", index).value();
      const Position& position = drill.position;
      const BruteVerdicts all =
          FollowsFrom(BruteClues(position, /*use_total=*/true), BitsOf(~position.open()));
      EXPECT_EQ(BitsOf(drill.answer.safe), all.safe);
      EXPECT_EQ(BitsOf(drill.answer.mines), all.mines);
      EXPECT_TRUE(drill.answer.mines.Includes(position.flags()));
      EXPECT_FALSE(position.open().Intersects(drill.board.mines));
      EXPECT_EQ(EasiestLevel(position), level);
      EXPECT_EQ(drill.step.rule, level);
    }
  }
}

TEST(Drill, AHintOnItTakesItsPatternAndNoOther) {
  for (const Pattern pattern : {Pattern::kOneOne, Pattern::kOneTwo, Pattern::kOneTwoOne,
                                Pattern::kOneTwoTwoOne, Pattern::kSubset, Pattern::kOverlap}) {
    for (int index = 0; index < 3; ++index) {
      const Drill drill = MakeDrill({{9, 9}, 16}, DrillAim::At(pattern), "s", index).value();
      const Hint hint = FindHint(drill.position).value();
      const auto first = std::ranges::find(hint.steps, Level::kPair, &Step::rule);
      ASSERT_NE(first, hint.steps.end());
      EXPECT_EQ(first->pattern, pattern);
      EXPECT_EQ(drill.step.pattern, pattern);
    }
  }
}

TEST(Drill, AStepThatTheOrderRulesOutIsRefused) {
  const Order pairs{.size = {9, 9}, .mines = 10, .levels = {Level::kSingle, Level::kPair}};
  EXPECT_THAT(MakeDrill(pairs, {Level::kChain}, "s", 0).status(), IsRefused("rule out"));
  EXPECT_THAT(MakeDrill(pairs, DrillAim::At(Pattern::kZone), "s", 0).status(),
              IsRefused("no pattern of a stall"));
  const Order hex{.size = {.width = 9, .height = 9, .grid = Grid::kHex}, .mines = 10};
  EXPECT_THAT(MakeDrill(hex, DrillAim::At(Pattern::kOneTwoOne), "s", 0).status(),
              IsRefused("plain squares"));
}

}  // namespace
}  // namespace noguess

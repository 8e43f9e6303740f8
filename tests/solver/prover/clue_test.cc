// Clues that lie on no grid: random sets of cells, on a board with no open cell or beside its
// numbers.

#include "noguess/solver/prover/clue.h"

#include "noguess/solver/prover/step_finder.h"
#include "support/drawn.h"
#include "support/random_zones.h"

namespace noguess {
namespace {

std::vector<ClueId> AllOf(const Clues& clues) {
  return clues.Touching(CellSet::All(clues.position().size()));
}

TEST(Clues, OfAnyCellsProveWhatBruteForceDoes) {
  std::mt19937 random(40);
  int decided = 0;
  for (int i = 0; i < 400; ++i) {
    const ZonedPosition puzzle = RandomZonedPosition(i, random);
    const Clues clues(puzzle.position, puzzle.zones);
    const CellSet none(puzzle.position.size());
    const Level level = i % 2 == 0 ? Level::kChain : Level::kCount;
    Facts facts(none.size());
    ASSERT_TRUE(Reasoner(none.size()).Apply(level, clues, AllOf(clues), facts, {}).value());
    const Facts expected = puzzle.BruteFacts(puzzle.position.open().Cells(), puzzle.AllZones(),
                                             none, level == Level::kCount);
    ASSERT_EQ(facts.safe, expected.safe) << i;
    ASSERT_EQ(facts.mines, expected.mines) << i;
    decided += facts.safe.Count() + facts.mines.Count();
  }
  EXPECT_GT(decided, 1000);
}

TEST(Clues, OfAnyCellsAreCountedAsBruteForceDoes) {
  std::mt19937 random(41);
  for (int i = 0; i < 200; ++i) {
    const ZonedPosition puzzle = RandomZonedPosition(i, random);
    const Clues clues(puzzle.position, puzzle.zones);
    Facts facts(puzzle.position.size());
    Reasoner reasoner(puzzle.position.size());
    ASSERT_TRUE(reasoner.ApplyClues(clues, AllOf(clues), facts, {}).value());
    const auto tally = TallyLayouts<LayoutCount>(reasoner.diagram(), reasoner.remainder(),
                                                 TallyDepth::kTotalOnly, {});
    const auto expected =
        static_cast<double>(puzzle
                                .Layouts(puzzle.position.open().Cells(), puzzle.AllZones(),
                                         CellSet(facts.safe.size()), true)
                                .size());
    EXPECT_NEAR(tally.value().total / LayoutCount::Ways(0, 0), expected, 1e-9 * expected) << i;
  }
}

TEST(Clues, OfAnyCellsGiveStepsThatFollowFromWhatTheyCiteUntilNoCellIsSafe) {
  std::mt19937 random(42);
  std::array<int, kLevels.size()> with_zones{};
  for (int i = 0; i < 400; ++i) {
    ZonedPosition puzzle = RandomZonedPosition(i, random);
    StepFinder finder(Clues(puzzle.position, puzzle.zones));
    for (CellSet known = finder.known_mines(); const auto step = finder.Next({}).value();
         known = finder.known_mines()) {
      const Facts follows =
          puzzle.BruteFacts(CellsOfNumbers(*step), step->zones, known, step->rule == Level::kCount);
      ASSERT_FALSE(step->safe.empty() && step->mines.empty());
      for (const Cell cell : step->mines) ASSERT_TRUE(follows.mines.Contains(cell)) << i;
      for (const Cell cell : step->safe) ASSERT_TRUE(follows.safe.Contains(cell)) << i;
      for (const Cell cell : step->safe) puzzle.Open(cell);
      with_zones[static_cast<int>(step->rule)] += step->zones.empty() ? 0 : 1;
    }
    EXPECT_THAT(puzzle
                    .BruteFacts(puzzle.position.open().Cells(), puzzle.AllZones(),
                                finder.known_mines(), true)
                    .safe,
                CellsAre());
  }
  EXPECT_THAT(with_zones, testing::Each(testing::Gt(10)));
}

// Neither count fits the four bits that a number's does, and no clue decides a cell alone.
TEST(Clues, MayNeedHundredsOfMines) {
  const Position position({40, 30}, 600);
  const std::vector<Cell> cells = CellSet::All(position.size()).Cells();
  const auto zone = [&](int first, int end, int mines) {
    return Zone{{cells.begin() + first, cells.begin() + end}, mines};
  };
  const std::vector zones = {zone(0, 500, 300), zone(0, 480, 280), zone(470, 900, 40),
                             zone(500, 900, 10)};
  const Clues clues(position, zones);
  Facts facts(position.size());
  ASSERT_TRUE(Reasoner(position.size()).ApplyClues(clues, AllOf(clues), facts, {}).value());
  EXPECT_EQ(facts.mines.Cells(), zone(470, 500, 0).cells);
  EXPECT_THAT(facts.safe, CellsAre());
}

}  // namespace
}  // namespace noguess

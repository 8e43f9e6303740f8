#include "noguess/solver/analysis/paper_puzzle.h"

#include "noguess/solver/deduce.h"
#include "support/brute_force.h"
#include "support/drawn.h"

namespace noguess {
namespace {

bool PlacesEveryMine(const CellSet& mines, const CellSet& shown) {
  return Deduce(Position(mines, shown)).value().mines == mines;
}

TEST(PaperPuzzle, ShowsEnoughToPlaceEveryMineAndNoMore) {
  std::mt19937 random(12);
  for (int i = 0; i < 20; ++i) {
    const CellSet mines = RandomMines({6, 6}, 5 + i % 6, {3, 3}, random);
    const CellSet shown = MakePaperPuzzle(mines, Level::kCount, {}).value().shown;
    ASSERT_FALSE(shown.Intersects(mines));
    ASSERT_TRUE(PlacesEveryMine(mines, shown));
    for (const Cell cell : shown.Cells()) {
      CellSet fewer = shown;
      fewer.Erase(cell);
      ASSERT_FALSE(PlacesEveryMine(mines, fewer));
    }
  }
}

TEST(PaperPuzzle, IsAsHardAsItIsAllowedToBe) {
  std::mt19937 random(13);
  for (int i = 0; i < 20; ++i) {
    const CellSet mines = RandomMines({9, 9}, 15, {4, 4}, random);
    for (const Level level : {Level::kSingle, Level::kPair}) {
      const PaperPuzzle puzzle = MakePaperPuzzle(mines, level, {}).value();
      EXPECT_EQ(puzzle.level, level);
      EXPECT_TRUE(PlacesEveryMine(mines, puzzle.shown));
    }
  }
}

TEST(PaperPuzzle, AHugeOneIsSoundToo) {
  std::mt19937 random(14);
  const CellSet mines = RandomMines({60, 60}, 600, {4, 4}, random);
  const CellSet shown = MakePaperPuzzle(mines, Level::kSingle, {}).value().shown;
  EXPECT_TRUE(PlacesEveryMine(mines, shown));
  EXPECT_LT(shown.Count(), 2400);
}

}  // namespace
}  // namespace noguess

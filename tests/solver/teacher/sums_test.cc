#include "noguess/solver/teacher/sums.h"

#include <gtest/gtest.h>

#include "support/brute_clues.h"

namespace noguess {
namespace {

// Inside a supposition, the search has only its own arithmetic to go by.
TEST(Sums, ShowOnlyWhatFollowsThoughNothingIsKnownToBeForced) {
  std::mt19937 random(5);
  int sums = 0;
  for (int i = 0; i < 300; ++i) {
    const Position position = RandomPosition(RandomMines({5, 4}, 5, {0, 0}, random), 35, random);
    const CellSet none(position.size());
    const Premises premises(position, none, IdsOf(position.open()), /*with_total=*/true);
    const std::optional<Inference> sum =
        FindSum(premises, Truths(premises.cells.size()), {}, [](const Inference&) { return 0; });
    if (!sum) continue;
    const Facts facts = BruteFacts(position, position.open().Cells(), none, /*use_total=*/true);
    for (const Cell cell : premises.CellsAt(sum->mines)) EXPECT_TRUE(facts.mines.Contains(cell));
    for (const Cell cell : premises.CellsAt(sum->safe)) EXPECT_TRUE(facts.safe.Contains(cell));
    ++sums;
  }
  EXPECT_GT(sums, 100);
}

TEST(Sums, OfCluesOnNoGridShowOnlyWhatFollows) {
  std::mt19937 random(6);
  int sums = 0;
  for (int i = 0; i < 300; ++i) {
    const Position position = RandomPosition(RandomZonedPuzzle(i, random), i % 20, random);
    const Clues clues(position);
    const CellSet none(position.size());
    const Premises premises(clues, none, clues.Touching(~none), /*with_total=*/true);
    const std::optional<Inference> sum =
        FindSum(premises, Truths(premises.cells.size()), {}, [](const Inference&) { return 0; });
    if (!sum) continue;
    const BruteVerdicts follows = FollowsFrom(BruteClues(position, true), BitsOf(~position.open()));
    EXPECT_EQ(BitsOf(none.size(), premises.CellsAt(sum->mines)) & ~follows.mines, 0);
    EXPECT_EQ(BitsOf(none.size(), premises.CellsAt(sum->safe)) & ~follows.safe, 0);
    ++sums;
  }
  EXPECT_GT(sums, 100);
}

}  // namespace
}  // namespace noguess

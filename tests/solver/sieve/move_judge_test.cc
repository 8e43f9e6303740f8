#include "noguess/solver/sieve/move_judge.h"

#include <random>

#include "noguess/solver/sieve/tile_sieve.h"
#include "support/drawn.h"

namespace noguess {
namespace {

// Adds and moves mines at random, until the layout is as dense as the rules allow.
void ExpectVerdictsOfAFreshSolve(const Size& size, Level highest, std::mt19937& random) {
  const auto pick = [&](const CellSet& cells) { return cells.Cells()[random() % cells.Count()]; };
  const Cell start = pick(CellSet::All(size));
  Sieve sieve(size, highest, portable::kSieveKernels);
  Sieve fresh(size, highest, portable::kSieveKernels);
  MoveJudge judge(sieve, CellSet(size), start);
  int refused = 0;
  for (int i = 0; i < 3 * size.area(); ++i) {
    CellSet changed = judge.mines();
    const CellSet room = ~(changed | CellSet::Around(size, start));
    const std::optional<Cell> from =
        i % 3 == 0 && !changed.Empty() ? std::optional(pick(changed)) : std::nullopt;
    const std::optional<Cell> to =
        i % 15 != 3 && !room.Empty() ? std::optional(pick(room)) : std::nullopt;
    if (from) changed.Erase(*from);
    if (to) changed.Insert(*to);
    // Unlike Grade, this takes no quick test first.
    const bool wins = fresh.Unreached(changed, start, {}).value().Empty();
    ASSERT_EQ(judge.TryMove(from, to, {}).value(), wins) << testing::PrintToString(changed);
    ASSERT_EQ(judge.mines() == changed, wins);
    refused += wins ? 0 : 1;
  }
  EXPECT_GT(refused, 10);
}

TEST(MoveJudge, KeepsExactlyTheChangesThatAFreshSolveWins) {
  std::mt19937 random(7);
  for (const Size& size : {Size{9, 9}, Size{30, 16}, Size{40, 30}}) {
    for (const Level highest : kLevels) ExpectVerdictsOfAFreshSolve(size, highest, random);
  }
}

TEST(MoveJudge, DoesSoOnEveryGrid) {
  std::mt19937 random(8);
  std::vector<Size> sizes = {SizeOn(Grid::kCairo, 64, 12), SizeOn(Grid::kHex, 34, 40)};
  for (const Grid grid : kTilings) sizes.push_back(SizeOn(grid, 12, 12));
  for (const Grid grid : kGrids) {
    sizes.push_back({.width = 14, .height = 18, .grid = grid, .wrap = true});
    sizes.push_back({.width = 11, .height = 9, .grid = grid, .gaps = CellMask({1, 0, 24, 8})});
  }
  for (const Size& size : sizes) {
    SCOPED_TRACE(SizeName(size));
    for (const Level highest : kLevels) ExpectVerdictsOfAFreshSolve(size, highest, random);
  }
}

}  // namespace
}  // namespace noguess

#include "noguess/solver/game.h"
#include "noguess/solver/metrics.h"
#include "support/brute_force.h"
#include "support/drawn.h"

namespace noguess {
namespace {

// The definition, with every premium worked out anew at each click.
int PlainZini(const CellSet& mines) {
  const Size size = mines.size();
  const CellSet zeros = ~Neighbourhood(mines);
  const CellSet lone = ~(Neighbourhood(zeros) | mines);
  Game game(mines, EarlyFlags::kAllowed);
  const Position& seen = game.position();
  const auto premium_of = [&](Cell cell) {
    int premium = seen.open().Contains(cell) || lone.Contains(cell) ? -1 : -2;
    Game trial = game;
    for (const Cell other : NeighboursOf(size, cell)) {
      if (mines.Contains(other)) premium -= seen.flags().Contains(other) ? 0 : 1;
      if (trial.position().open().Contains(other) || !(lone | zeros).Contains(other)) continue;
      trial.Open(other);
      ++premium;
    }
    return premium;
  };
  int clicks = 0;
  while (game.outcome() == Outcome::kUnfinished) {
    std::optional<Cell> best;
    std::optional<Cell> first;
    for (int index = 0, most = -1; index < size.area(); ++index) {
      const Cell cell{index / size.height, index % size.height};
      if (!first && ((lone | zeros) - seen.open()).Contains(cell)) first = cell;
      if ((mines | zeros).Contains(cell) || premium_of(cell) <= most) continue;
      most = premium_of(cell);
      best = cell;
    }
    const Cell cell = best.value_or(first.value_or(Cell()));
    clicks += seen.open().Contains(cell) ? 0 : 1;
    game.Open(cell);
    if (!best) continue;
    for (const Cell mine : ((CellSet::Around(size, cell) & mines) - seen.flags()).Cells()) {
      game.ToggleFlag(mine);
      ++clicks;
    }
    game.Chord(cell);
    ++clicks;
  }
  return clicks;
}

TEST(Zini, MatchesItsDefinition) {
  std::mt19937 random(7);
  int saved = 0;
  for (int round = 0; round < 150; ++round) {
    const Size size{3 + round % 35, 2 + round % 7};
    const CellSet mines = RandomMines(size, (size.area() - 4) * (round % 4) / 9, {0, 0}, random);
    ASSERT_EQ(GreedyZini(mines), PlainZini(mines)) << testing::PrintToString(mines);
    saved += Measure(mines).three_bv - GreedyZini(mines);
  }
  EXPECT_GT(saved, 500);
}

TEST(Islands, JoinAtCorners) {
  EXPECT_EQ(CountIslands(Mines({"*.", ".*"})), 1);
  EXPECT_EQ(CountIslands(Mines({".*.*.", ".....", "....."})), 3);
  EXPECT_EQ(CountIslands(Mines({"*..", "...", "..."})), 0);
}

}  // namespace
}  // namespace noguess

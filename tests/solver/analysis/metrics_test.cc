#include "noguess/solver/metrics.h"

#include "noguess/solver/game.h"
#include "support/brute_force.h"
#include "support/drawn.h"

namespace noguess {
namespace {

Metrics ClickThrough(const CellSet& mines) {
  Metrics metrics;
  CellSet cleared = mines;
  const std::function<void(Cell)> open = [&](Cell cell) {
    if (cleared.Contains(cell)) return;
    cleared.Insert(cell);
    if (CountNeighboursIn(mines, cell) > 0) return;
    for (const Cell next : NeighboursOf(mines.size(), cell)) open(next);
  };
  for (const Cell cell : (~mines).Cells()) {
    if (cleared.Contains(cell) || CountNeighboursIn(mines, cell) > 0) continue;
    open(cell);
    ++metrics.openings;
  }
  metrics.three_bv = metrics.openings + (~cleared).Count();
  return metrics;
}

TEST(Metrics, ThreeBvIsTheFewestClicks) {
  std::mt19937 random(2);
  for (int i = 0; i < 400; ++i) {
    const Size size{3 + i % 70, 3 + i % 19};
    const CellSet mines = RandomMines(size, size.area() * (5 + i % 20) / 100, {0, 0}, random);
    ASSERT_EQ(Measure(mines), ClickThrough(mines)) << testing::PrintToString(mines);
    ASSERT_EQ(ThreeBvSolved(mines, ~mines), Measure(mines).three_bv);
  }
}

TEST(Metrics, TheOpeningIsWhatTheFirstClickOpens) {
  std::mt19937 random(3);
  for (int i = 0; i < 400; ++i) {
    const Size size{3 + i % 70, 3 + i % 37};
    const CellSet mines = RandomMines(size, size.area() * (i % 20) / 100, {0, 0}, random);
    const Cell start = (~mines).Cells()[random() % (~mines).Count()];
    Game game(mines);
    game.Open(start);
    ASSERT_EQ(BeforeAnyStall(mines, start).opened_cells, game.position().open().Count());
  }
}

TEST(Metrics, EffectiveDensityLeavesThePocketOut) {
  std::mt19937 random(3);
  EXPECT_DOUBLE_EQ(EffectiveDensity(RandomMines({11, 11}, 19, {5, 5}, random), Cell{5, 5}),
                   19.0 / 112);
  EXPECT_DOUBLE_EQ(EffectiveDensity(RandomMines({11, 11}, 19, {0, 0}, random), Cell{0, 0}),
                   19.0 / 117);
}

TEST(Metrics, ClumpingIsTheMeanOfTouchingMines) {
  EXPECT_DOUBLE_EQ(Clumping(Mines({"**..*", "*...."})), 6.0 / 4);
}

}  // namespace
}  // namespace noguess

// The prover and the sieve, against brute force and against each other.

#include <map>

#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/prover/prover.h"
#include "noguess/solver/sieve/sieve.h"
#include "support/brute_force.h"
#include "support/drawn.h"

namespace noguess {
namespace {

using Verdicts = std::map<std::optional<Level>, int>;

class Engines {
 public:
  explicit Engines(Size size)
      : prover_(size, ActiveKernels().prover), sieve_(size, Level::kCount, ActiveKernels().sieve) {}

  // Their common verdict; the test fails if they have none.
  std::optional<Level> Agree(const CellSet& mines, Cell start) {
    Game game(mines);
    const std::optional<Level> proven = prover_.Play(game, start, {}).value();
    EXPECT_EQ(sieve_.Grade(mines, start, {}).value(), proven)
        << CellName(start) << testing::PrintToString(mines);
    EXPECT_EQ(sieve_.Unreached(mines, start, {}).value(), ~(mines | game.position().open()));
    return proven;
  }

 private:
  Prover prover_;
  Sieve sieve_;
};

TEST(Engines, MatchBruteForceOnEveryLayoutOfSmallBoards) {
  Verdicts seen;
  for (const auto& [size, start] : {std::pair<Size, Cell>{{4, 4}, {0, 0}},
                                    {{5, 4}, {1, 0}},
                                    {{3, 6}, {1, 2}},
                                    {{7, 2}, {2, 0}}}) {
    Engines engines(size);
    ForEachLayout(Position(size, 0), {}, (~CellSet::Around(size, start)).Cells(), CellSet(size),
                  std::nullopt, [&, from = start](const CellSet& mines) {
                    const std::optional<Level> level = BruteLevel(mines, from);
                    ASSERT_EQ(engines.Agree(mines, from), level) << testing::PrintToString(mines);
                    ++seen[level];
                  });
  }
  EXPECT_EQ(seen.size(), kLevels.size() + 1);
}

TEST(Engines, MatchBruteForceAcrossTheSeamsOfTiles) {
  std::mt19937 random(4);
  Verdicts seen;
  for (const Size& size : {Size{8, 8}, Size{36, 5}, Size{5, 30}, Size{60, 4}}) {
    Engines engines(size);
    for (int i = 0; i < (size.width == 8 ? 400 : 60); ++i) {
      const CellSet mines =
          RandomMines(size, size.area() * (size.width == 8 ? 20 : 13) / 100, size.center(), random);
      const std::optional<Level> level = BruteLevel(mines, size.center());
      ASSERT_EQ(engines.Agree(mines, size.center()), level) << testing::PrintToString(mines);
      ++seen[level];
    }
  }
  EXPECT_EQ(seen.size(), kLevels.size() + 1);
}

TEST(Engines, MatchBruteForceOnEveryGrid) {
  std::mt19937 random(14), for_maps(14);
  std::map<Grid, Verdicts> seen;
  for (const auto& [width, height] : {std::pair{5, 5}, {6, 6}, {8, 6}}) {
    for (const Size& size : OnEveryOtherGrid(width, height)) {
      Engines engines(size);
      for (int i = 0; i < 100; ++i) {
        const CellSet mines =
            RandomMines(size, size.area() / 7 + i % 4, {1, 1}, size.map ? for_maps : random);
        const std::optional<Level> level = BruteLevel(mines, {1, 1});
        ASSERT_EQ(engines.Agree(mines, {1, 1}), level)
            << SizeName(size) << testing::PrintToString(mines);
        ++seen[size.grid][level];
      }
    }
  }
  EXPECT_EQ(seen.size(), static_cast<size_t>(Grid::kMap) + 1);
  for (const auto& [grid, verdicts] : seen)
    EXPECT_GE(verdicts.size(), IsLattice(grid) ? kLevels.size() + 1 : 3) << GridName(grid);
}

TEST(Engines, AgreeOnBothSidesOfEveryLaneSize) {
  std::mt19937 random(5);
  for (const int width :
       {15, 16, 17, 31, 32, 33, 55, 56, 57, 63, 64, 65, 127, 128, 129, 254, 255}) {
    Verdicts seen;
    for (const int height : {7, 15, 16, 17, 28, 29}) {
      const Size size{width, height};
      Engines engines(size);
      for (int i = 0; i < 200; ++i) {
        const Cell start = size.CellAt(static_cast<int>(random() % size.area()));
        ++seen[engines.Agree(RandomMines(size, size.area() * (8 + i % 16) / 100, start, random),
                             start)];
      }
    }
    EXPECT_EQ(seen.size(), kLevels.size() + 1) << "width " << width;
  }
}

TEST(Engines, AgreeOnTheLargestBoard) {
  std::mt19937 random(6);
  Engines engines({255, 255});
  Verdicts seen;
  for (const int mines : {3000, 6000, 8000, 13'005, 20'000})
    ++seen[engines.Agree(RandomMines({255, 255}, mines, {254, 254}, random), {254, 254})];
  EXPECT_GE(seen.size(), 2);
}

TEST(Engines, RefuseAFiftyFifty) {
  const CellSet mines = Mines({"*.*..",  //
                               "..*..",  //
                               ".....",  //
                               "....."});
  EXPECT_EQ(Engines(mines.size()).Agree(mines, At("E4")), std::nullopt);
}

TEST(Engines, AcceptWhatOnlyTheTotalSettles) {
  const CellSet mines = Mines({".*...",  //
                               "**...",  //
                               ".....",  //
                               "....."});
  EXPECT_EQ(Engines(mines.size()).Agree(mines, At("E4")), Level::kCount);
}

}  // namespace
}  // namespace noguess

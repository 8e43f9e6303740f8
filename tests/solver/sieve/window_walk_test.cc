#include "noguess/solver/sieve/window_walk.h"

#include <random>

#include "noguess/solver/sieve/tile_sieve.h"
#include "support/drawn.h"

namespace noguess {
namespace {

TEST(WindowWalk, LeavesALayoutThatTheRulesWin) {
  std::mt19937 random(8);
  for (const Size& size : {Size{70, 40}, Size{5, 90}, Size{64, 7}}) {
    for (const Level highest : kLevels) {
      const Cell start{2, 3};
      Sieve sieve(size, highest, portable::kSieveKernels);
      WindowWalk walk(sieve, portable::kSieveKernels);
      CellSet mines(size);
      int refused = 0;
      const auto change_cells = [&](MoveJudge& judge, const CellSet& movable) {
        for (const Cell cell : movable.Cells()) {
          if (random() % 4 != 0) continue;
          const absl::StatusOr<bool> kept = judge.mines().Contains(cell)
                                                ? judge.TryMove(cell, std::nullopt, {})
                                                : judge.TryMove(std::nullopt, cell, {});
          refused += kept.value() ? 0 : 1;
        }
        return absl::OkStatus();
      };
      for (int i = 0; i < 12; ++i) {
        const Cell origin{-(i * 7 % WindowWalk::kStep.width), -(i % WindowWalk::kStep.height)};
        ASSERT_EQ(walk.Run(mines, start, origin, {}, change_cells), absl::OkStatus());
        ASSERT_TRUE(sieve.Grade(mines, start, {}).value()) << testing::PrintToString(mines);
      }
      EXPECT_FALSE(mines.Intersects(CellSet::Around(size, start)));
      EXPECT_GT(mines.Count(), size.area() / 5);
      EXPECT_GT(refused, 20);
    }
  }
}

TEST(WindowWalk, EveryCellOutsideThePocketGetsItsTurn) {
  const Size size{60, 35};
  Sieve sieve(size, Level::kCount, portable::kSieveKernels);
  WindowWalk walk(sieve, portable::kSieveKernels);
  CellSet ever_mined(size);
  std::mt19937 random(9);
  const auto add_a_few = [&](MoveJudge& judge, const CellSet& movable) {
    for (const Cell cell : movable.Cells()) {
      if (random() % 10 != 0) continue;
      EXPECT_TRUE(judge.TryMove(std::nullopt, cell, {}).ok());
    }
    return absl::OkStatus();
  };
  for (int i = 0; i < 480; ++i) {
    CellSet mines(size);
    const Cell origin{-(i % WindowWalk::kStep.width), -(i / 24 % WindowWalk::kStep.height)};
    ASSERT_EQ(walk.Run(mines, {30, 17}, origin, {}, add_a_few), absl::OkStatus());
    ever_mined |= mines;
  }
  EXPECT_EQ(~ever_mined, CellSet::Around(size, {30, 17}));
}

TEST(WindowWalk, StopsAtTheDeadline) {
  Sieve sieve({60, 35}, Level::kCount, portable::kSieveKernels);
  CellSet mines({60, 35});
  EXPECT_THAT(
      WindowWalk(sieve, portable::kSieveKernels).Run(mines, {}, {}, Deadline::After({}), nullptr),
      Fails(absl::StatusCode::kDeadlineExceeded, "deadline"));
}

}  // namespace
}  // namespace noguess

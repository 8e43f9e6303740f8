#include "noguess/solver/verify.h"

#include "noguess/solver/metrics.h"
#include "support/brute_force.h"
#include "support/drawn.h"

namespace noguess {
namespace {

TEST(Verify, FindsExactlyTheOpeningsThatWin) {
  std::mt19937 random(8);
  int mixed = 0;
  for (int i = 0; i < 200; ++i) {
    const CellSet mines = RandomMines({16, 16}, 45, {0, 0}, random);
    std::vector<Cell> winning = FindOpenings(mines);
    const size_t losing =
        std::erase_if(winning, [&](Cell start) { return !Verify(mines, start).value().level; });
    ASSERT_EQ(Names(GuessFreeOpenings(mines).value()), Names(winning));
    mixed += losing > 0 && !winning.empty() ? 1 : 0;
  }
  EXPECT_GT(mixed, 10);
}

TEST(Verify, RefusesAStartOnAMine) {
  EXPECT_THAT(Verify(Mines({"*.", ".."}), {0, 0}).status(), IsRefused("A1 holds a mine"));
}

TEST(Verify, ShowsWhereLogicStops) {
  const Verdict verdict = Verify(Mines({"*.*..", "..*..", ".....", "....."}), At("E4")).value();
  EXPECT_THAT(verdict.undecided, CellsAre("A1", "B1"));
  EXPECT_THAT(verdict.position.flags(), CellsAre("C1", "C2"));
}

}  // namespace
}  // namespace noguess

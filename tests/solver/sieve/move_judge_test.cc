#include "noguess/solver/sieve/move_judge.h"

#include <random>

#include "noguess/solver/sieve/tile_sieve.h"
#include "support/drawn.h"

namespace noguess {
namespace {

TEST(MoveJudge, KeepsExactlyTheChangesThatAFreshSolveWins) {
  std::mt19937 random(7);
  for (const Size& size : {Size{9, 9}, Size{30, 16}, Size{40, 30}}) {
    for (const Level highest : kLevels) {
      const Cell start{2, 3};
      Sieve sieve(size, highest, portable::kSieveKernels);
      Sieve fresh(size, highest, portable::kSieveKernels);
      MoveJudge judge(sieve, CellSet(size), start);
      int refused = 0;
      for (int i = 0; i < 3 * size.area(); ++i) {
        const auto pick = [&](const CellSet& cells) {
          return cells.Cells()[random() % cells.Count()];
        };
        CellSet changed = judge.mines();
        const CellSet room = ~(changed | CellSet::Around(size, start));
        const std::optional<Cell> from =
            i % 3 == 0 && !changed.Empty() ? std::optional(pick(changed)) : std::nullopt;
        const std::optional<Cell> to =
            i % 15 != 3 && !room.Empty() ? std::optional(pick(room)) : std::nullopt;
        if (from) changed.Erase(*from);
        if (to) changed.Insert(*to);
        const bool wins = fresh.Grade(changed, start, {}).value().has_value();
        ASSERT_EQ(judge.TryMove(from, to, {}).value(), wins) << testing::PrintToString(changed);
        ASSERT_EQ(judge.mines() == changed, wins);
        refused += wins ? 0 : 1;
      }
      EXPECT_GT(refused, 10);
    }
  }
}

}  // namespace
}  // namespace noguess

#include "noguess/solver/prover/reasoner.h"

#include "support/brute_force.h"
#include "support/drawn.h"

namespace noguess {
namespace {

TEST(Reasoner, ProvesWhatBruteForceDoesWithAndWithoutTheTotal) {
  std::mt19937 random(2);
  const Size size{5, 4};
  Reasoner reasoner(size);
  for (int i = 0; i < 200; ++i) {
    const Position position =
        RandomPosition(RandomMines(size, 3 + i % 4, {-2, -2}, random), 20 + i % 50, random);
    const Level level = i % 2 == 0 ? Level::kChain : Level::kCount;
    Facts facts(size);
    ASSERT_TRUE(reasoner.Apply(level, position, IdsOf(position.open()), facts, {}).value());
    const Facts expected =
        BruteFacts(position, position.open().Cells(), CellSet(size), level == Level::kCount);
    ASSERT_EQ(facts.safe, expected.safe);
    ASSERT_EQ(facts.mines, expected.mines);
  }
}

}  // namespace
}  // namespace noguess

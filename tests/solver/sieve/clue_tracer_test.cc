#include "noguess/solver/sieve/clue_tracer.h"

#include <gtest/gtest.h>

#include "support/brute_clues.h"
#include "support/two_clue_engines.h"

namespace noguess {
namespace {

TEST(ClueTracer, StopsAtEachLevelWhereBruteForceDoes) {
  std::mt19937 random(1);
  for (int i = 0; i < 600; ++i) {
    const Puzzle puzzle = RandomPuzzle(i, random);
    ClueTracer tracer(puzzle.mines.size());
    const Draft draft = DraftOf(puzzle, tracer);
    const std::optional<Level> level = BruteLevel(puzzle);
    for (const Level highest : kLevels) {
      ASSERT_EQ(tracer.Trace(draft, highest, ClueTracer::Logic::kComplete, {}).value(),
                level <= highest ? level : std::nullopt)
          << i;
    }
  }
}

TEST(ClueTracer, HasTheStallsOfTheProver) {
  std::mt19937 random(2);
  int deep = 0;
  for (int i = 0; i < 4000; ++i) {
    const Puzzle puzzle = i % 8 == 0 ? RandomZonedPuzzle(i / 8, random) : RandomPuzzle(i, random);
    const auto [level, fault] = CompareClueEngines(puzzle);
    ASSERT_EQ(fault, "") << i;
    deep += level >= Level::kChain ? 1 : 0;
  }
  EXPECT_GT(deep, 300);
}

}  // namespace
}  // namespace noguess

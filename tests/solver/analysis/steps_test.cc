// The steps of proofs and hints.

#include <set>

#include "noguess/solver/deduce.h"
#include "noguess/solver/game.h"
#include "noguess/solver/hint.h"
#include "noguess/solver/solve.h"
#include "noguess/solver/verify.h"
#include "support/brute_force.h"
#include "support/drawn.h"

namespace noguess {
namespace {

bool Follows(const Step& step, const Position& position, const std::vector<Cell>& numbers,
             const CellSet& known_mines) {
  const Facts facts = BruteFacts(position, numbers, known_mines, step.rule == Level::kCount);
  return std::all_of(step.safe.begin(), step.safe.end(),
                     [&](Cell cell) { return facts.safe.Contains(cell); }) &&
         std::all_of(step.mines.begin(), step.mines.end(),
                     [&](Cell cell) { return facts.mines.Contains(cell); });
}

// Checks the step against just what it cites, and adds its mines to `proven`.
void ExpectSound(const Step& step, const Position& position, CellSet& proven) {
  SCOPED_TRACE(Explain(step));
  CellSet cited_mines(position.size());
  for (const Cell mine : step.known_mines) cited_mines.Insert(mine);
  ASSERT_TRUE(proven.Includes(cited_mines));
  if (step.rule == Level::kCount) {
    ASSERT_EQ(step.mines_left, position.mine_count() - proven.Count());
    cited_mines = proven;
  }
  std::vector<Cell> numbers;
  for (const CitedNumber& cited : step.numbers) {
    ASSERT_TRUE(position.open().Contains(cited.cell));
    ASSERT_EQ(cited.number, position.NumberAt(cited.cell));
    ASSERT_EQ(cited.remaining, cited.number - CountNeighboursIn(cited_mines, cited.cell));
    numbers.push_back(cited.cell);
  }
  ASSERT_FALSE(step.safe.empty() && step.mines.empty());
  ASSERT_TRUE(Follows(step, position, numbers, cited_mines));
  for (const Cell spare : numbers) {
    std::vector<Cell> fewer = numbers;
    std::erase(fewer, spare);
    ASSERT_FALSE(Follows(step, position, fewer, cited_mines))
        << CellName(spare) << " is not needed";
  }
  for (const Cell mine : step.mines) proven.Insert(mine);
}

TEST(Solve, EveryStepFollowsFromAMinimalSetOfNumbers) {
  std::mt19937 random(10);
  std::set<Pattern> patterns;
  const std::vector<Size> others = OnEveryOtherGrid(8, 6);
  for (int i = 0; i < 800; ++i) {
    const bool is_plain = i < 500;
    const Cell start = is_plain ? Cell{i % 9, i % 7} : Cell{1, 1};
    const CellSet mines = is_plain
                              ? RandomMines({9, 8}, 12 + i % 8, start, random)
                              : RandomMines(others[i % others.size()], 7 + i % 5, start, random);
    const Verdict verdict = Verify(mines, start).value();
    for (const bool with_reasons : {true, false}) {
      const Proof proof =
          (with_reasons ? Solve(mines, start) : SolveWithoutReasons(mines, start)).value();
      Game game(mines);
      game.Open(start);
      CellSet proven(mines.size());
      for (const Step& step : proof.steps) {
        ASSERT_NO_FATAL_FAILURE(ExpectSound(step, game.position(), proven));
        for (const Cell cell : step.safe) game.Open(cell);
        if (with_reasons) patterns.insert(step.pattern);
      }
      ASSERT_EQ(proof.level, verdict.level);
      ASSERT_EQ(game.position().open(), verdict.position.open());
    }
  }
  EXPECT_EQ(patterns.size(), static_cast<size_t>(Pattern::kMineCount) + 1);
}

TEST(Hint, IsSoundAndCompleteWhateverTheFlagsSay) {
  std::mt19937 random(11);
  for (int i = 0; i < 400; ++i) {
    Position position =
        RandomPosition(RandomMines({6, 5}, 5 + i % 4, {-2, -2}, random), 25 + i % 50, random);
    const Facts facts = Deduce(position).value();
    for (const Cell cell : (~position.open()).Cells()) {
      if (random() % 3 == 0) position.Flag(cell);
    }
    const Hint hint = FindHint(position).value();
    ASSERT_EQ(hint.safe.empty(), facts.safe.Empty());
    ASSERT_EQ(Names(hint.wrong_flags), Names(facts.safe & position.flags()));
    CellSet proven(position.size());
    for (const Step& step : hint.steps)
      ASSERT_NO_FATAL_FAILURE(ExpectSound(step, position, proven));
    for (const Cell mine : hint.mines)
      ASSERT_TRUE(facts.mines.Contains(mine) && !position.flags().Contains(mine));
  }
}

TEST(Hint, NamesThePatternsThatPlayersKnow) {
  EXPECT_EQ(FindHint(Parse(2, {"?????", "11211", "00000"})).value().explanation,
            "1-2-1: the numbers at B2, C2, and D2 fit only with the mines beside the outer two. "
            "So B1 and D1 are mines, and A1, C1, and E1 are safe.");
  EXPECT_EQ(
      FindHint(Parse(3, {"??????", "11????"})).value().explanation,
      "1-1: the mine that the 1 at A2 needs also satisfies the 1 at B2. So C1 and C2 are safe.");
  EXPECT_EQ(FindHint(Parse(2, {"????", "1221", "0000"})).value().steps.back().pattern,
            Pattern::kOneTwoTwoOne);
}

TEST(Hint, SeesAPatternAfterSubtractingKnownMines) {
  const CellSet mines = Mines({".*.*.", ".....", "..*..", ".....", "....."});
  const Hint hint =
      FindHint(Position(mines, ~(mines | Mines({"*****", ".....", ".....", ".....", "....."}))))
          .value();
  EXPECT_EQ(hint.steps.back().pattern, Pattern::kOneTwoOne);
  EXPECT_THAT(hint.steps.back().known_mines, CellsAre("C3"));
  EXPECT_THAT(hint.explanation,
              testing::HasSubstr("has a mine at C3, so it needs 3 − 1 = 2 more mines"));
}

TEST(Hint, PointsOutAWrongFlag) {
  const Hint hint = FindHint(Parse(2, {"F????", "11211", "00000"})).value();
  EXPECT_THAT(hint.wrong_flags, CellsAre("A1"));
  EXPECT_THAT(hint.explanation,
              testing::StartsWith("The flag on A1 is wrong, for this reason. 1-2-1"));
}

}  // namespace
}  // namespace noguess

#include "noguess/solver/teacher/teacher.h"

#include <gmock/gmock.h>

#include "support/brute_force.h"
#include "support/drawn.h"

namespace noguess {
namespace {

using testing::HasSubstr;

Step FirstStep(const Position& position) {
  return Teacher(position).Next({}).value().value_or(Step());
}

TEST(Teacher, ACornerIsASum) {
  const Step step = FirstStep(Parse(4, {"?????",  //
                                        "??1??",  //
                                        "?13??",  //
                                        "?????"}));
  EXPECT_EQ(step.argument, Argument::kSum);
  EXPECT_THAT(Explain(step), HasSubstr("That leaves 1 mine, and only D4 is left to hold it."));
}

TEST(Teacher, TheLastMineLeavesAllElseSafe) {
  EXPECT_EQ(Explain(FirstStep(Parse(1, {"1??",  //
                                        "???"}))),
            "The 1 at A1 needs 1 mine. That is the last mine, so there is none anywhere else. "
            "So C1 and C2 are safe.");
}

TEST(Teacher, EveryCellThatALayoutMustHaveGetsItsReason) {
  std::mt19937 random(3);
  int reasons = 0;
  int suppositions = 0;
  for (int i = 0; i < 300; ++i) {
    const Position position = RandomPosition(RandomMines({5, 4}, 5, {0, 0}, random), 45, random);
    const Facts facts =
        BruteFacts(position, position.open().Cells(), CellSet(position.size()), /*use_total=*/true);
    for (const Cell cell : (facts.mines | facts.safe).Cells()) {
      std::vector<Sentence> reason = Teacher(position).ReasonFor(cell, {}).value();
      if (reason.back().id.starts_with("known.")) reason.pop_back();
      const SentenceValues& last = reason.back().values;
      EXPECT_THAT(facts.mines.Contains(cell) ? last.mines : last.safe,
                  testing::Contains(CellName(cell)));
      EXPECT_LE(reason.size(), Teacher::kMostSentences);
      for (const Sentence& sentence : reason) {
        for (const auto [marked, role] : sentence.marks) {
          EXPECT_TRUE(role != Role::kMine || facts.mines.Contains(marked));
          EXPECT_TRUE(role != Role::kSafe || facts.safe.Contains(marked));
          suppositions += role == Role::kSupposedSafe ? 1 : 0;
        }
      }
      ++reasons;
    }
  }
  EXPECT_GT(reasons, 1000);
  EXPECT_GT(suppositions, 10);
}

}  // namespace
}  // namespace noguess

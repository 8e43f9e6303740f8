#include "noguess/solver/logged_game.h"

#include <thread>

#include "support/drawn.h"

namespace noguess {
namespace {

bool Opens(LoggedGame& game, const char* cell) {
  return game.Play({Action::kOpen, At(cell)}).value();
}

TEST(LoggedGame, ItsClockGoesOnFromAGivenTime) {
  LoggedGame game(Mines({".*.*.", ".....", "....."}), At("C3"));
  EXPECT_TRUE(Opens(game, "C3"));
  EXPECT_TRUE(game.Play({Action::kFlag, At("B1"), 600'000}).value());
  EXPECT_THAT(game.Play({Action::kFlag, At("D1"), 5}).status(), IsRefused("5 is earlier"));
  std::this_thread::sleep_for(std::chrono::milliseconds(3));
  EXPECT_TRUE(Opens(game, "D1"));
  EXPECT_TRUE(Opens(game, "A1"));
  EXPECT_THAT(game.moves(),
              testing::ElementsAre(testing::Field(&Move::time_ms, 0),
                                   testing::Field(&Move::time_ms, 600'000),
                                   testing::Field(&Move::time_ms, testing::Ge(600'003))));
  EXPECT_EQ(game.game().outcome(), Outcome::kLost);
}

TEST(LoggedGame, AStrictOneRefusesALuckyCellAsItDoesAMine) {
  LoggedGame game(Mines({"*.*...*.", "..*.....", "........", "........"}), At("E4"),
                  Strictness::kStrict);
  EXPECT_FALSE(Opens(game, "A4"));
  EXPECT_TRUE(Opens(game, "E4"));
  EXPECT_FALSE(Opens(game, "B1"));
  EXPECT_FALSE(Opens(game, "A1"));
  EXPECT_TRUE(game.Play({Action::kFlag, At("H1")}).value());
  EXPECT_FALSE(game.Play({Action::kChord, At("H2")}).value());
  EXPECT_EQ(game.refusals(), 4);
  EXPECT_EQ(game.moves().size(), 2);
  EXPECT_EQ(game.game().outcome(), Outcome::kUnfinished);
}

TEST(LoggedGame, AStrictOneAllowsAGuessOnlyWhereNoCellIsSafe) {
  LoggedGame game(Mines({"*.*...*.", "..*.....", "........", "........"}), std::nullopt,
                  Strictness::kStrict);
  for (const char* cell : {"E4", "H1", "B2", "A1"}) EXPECT_TRUE(Opens(game, cell)) << cell;
  EXPECT_EQ(game.game().outcome(), Outcome::kLost);
}

}  // namespace
}  // namespace noguess

#include "noguess/solver/game.h"

#include "support/drawn.h"

namespace noguess {
namespace {

Game OpenedGame() {
  Game game(Mines({".*.*.",  //
                   ".....",  //
                   "....."}));
  game.Open(At("C3"));
  return game;
}

TEST(Game, AZeroCascadesAndANumberDoesNot) {
  EXPECT_EQ(OpenedGame().position().open().Count(), 10);
  Game game(Mines({"*..", "...", "..."}));
  game.Open(At("B2"));
  EXPECT_THAT(game.position().open(), CellsAre("B2"));
  EXPECT_EQ(game.position().NumberAt(At("B2")), 1);
}

TEST(Game, CoveredCellsShowNothing) {
  const Game game = OpenedGame();
  for (const Cell cell : (~game.position().open()).Cells()) {
    EXPECT_EQ(game.position().NumberAt(cell), 0);
    EXPECT_EQ(game.FaceOf(cell), Face::kCovered);
  }
}

TEST(Game, NoFlagBeforeTheFirstReveal) {
  Game game(Mines({"*..", "...", "..."}));
  game.ToggleFlag(At("A1"));
  EXPECT_THAT(game.position().flags(), CellsAre());
}

TEST(Game, AFlagBlocksAClickUntilItIsLifted) {
  Game game = OpenedGame();
  game.ToggleFlag(At("B1"));
  game.Open(At("B1"));
  EXPECT_EQ(game.outcome(), Outcome::kUnfinished);
  game.ToggleFlag(At("B1"));
  game.Open(At("B1"));
  EXPECT_EQ(game.outcome(), Outcome::kLost);
}

TEST(Game, AFlagStopsACascade) {
  Game game(Mines({"..*.", "..*.", "..*."}));
  game.Open(At("B1"));
  game.ToggleFlag(At("A3"));
  game.Open(At("A1"));
  EXPECT_THAT(game.position().open(), CellsAre("A1", "B1", "A2", "B2", "B3"));
}

TEST(Game, TheCounterFollowsFlagsAndMayGoNegative) {
  Game game = OpenedGame();
  for (const char* name : {"A1", "B1", "C1", "C3"}) game.ToggleFlag(At(name));
  EXPECT_EQ(game.mines_counter(), -1);
}

TEST(Game, AChordNeedsAsManyFlagsAsItsNumber) {
  Game game = OpenedGame();
  game.Chord(At("B2"));
  EXPECT_EQ(game.position().open().Count(), 10);
  game.ToggleFlag(At("B1"));
  game.Chord(At("B2"));
  EXPECT_THAT(~game.position().open(), CellsAre("B1", "D1", "E1"));
}

TEST(Game, AChordOnAWrongFlagLosesAndShowsAll) {
  Game game = OpenedGame();
  game.ToggleFlag(At("A1"));
  game.Chord(At("A2"));
  EXPECT_EQ(game.outcome(), Outcome::kLost);
  EXPECT_EQ(game.FaceOf(At("A1")), Face::kWrongFlag);
  EXPECT_EQ(game.FaceOf(At("B1")), Face::kExploded);
  EXPECT_EQ(game.FaceOf(At("D1")), Face::kMine);
  game.Open(At("E1"));
  EXPECT_EQ(game.FaceOf(At("E1")), Face::kCovered);
}

TEST(Game, AWinFlagsTheRest) {
  Game game = OpenedGame();
  for (const char* name : {"A1", "C1", "E1"}) game.Open(At(name));
  EXPECT_EQ(game.outcome(), Outcome::kWon);
  EXPECT_EQ(game.FaceOf(At("B1")), Face::kFlag);
  EXPECT_EQ(game.mines_counter(), 0);
}

}  // namespace
}  // namespace noguess

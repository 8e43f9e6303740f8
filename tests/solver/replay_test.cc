#include "noguess/solver/replay.h"

#include "support/drawn.h"

namespace noguess {
namespace {

absl::StatusOr<Replay> Played(const CellSet& mines, const char* start,
                              const std::vector<Move>& moves) {
  return ReplayMoves(mines, At(start), moves);
}

TEST(Replay, CountsClicksAndFindsNoGuessInSoundPlay) {
  const Replay replay = Played(Mines({".*.*.", ".....", "....."}), "C3",
                               {{Action::kOpen, At("C3")},
                                {Action::kFlag, At("B1")},
                                {Action::kChord, At("B2")},
                                {Action::kOpen, At("C3")},
                                {Action::kOpen, At("E1")}})
                            .value();
  EXPECT_EQ(replay.outcome, Outcome::kWon);
  EXPECT_EQ(replay.clicks, 5);
  EXPECT_EQ(replay.three_bv_solved, 4);
  EXPECT_DOUBLE_EQ(replay.efficiency, 0.8);
  EXPECT_THAT(replay.guesses, testing::IsEmpty());
}

TEST(Replay, AnEarlyFlagStandsOnlyIfAllowed) {
  const CellSet mines = Mines({"*..", "...", "..."});
  const std::vector<Move> moves = {{Action::kFlag, At("C1")}, {Action::kOpen, At("C3")}};
  EXPECT_EQ(Played(mines, "C3", moves).value().outcome, Outcome::kWon);
  EXPECT_EQ(ReplayMoves(mines, At("C3"), moves, {}, EarlyFlags::kAllowed).value().outcome,
            Outcome::kUnfinished);
}

TEST(Replay, TellsANeedlessGuessFromAForcedOne) {
  const CellSet mines = Mines({"*.*...*.", "..*.....", "........", "........"});
  const Replay needless =
      Played(mines, "E4", {{Action::kOpen, At("E4")}, {Action::kOpen, At("B1")}}).value();
  ASSERT_EQ(needless.guesses.size(), 1);
  EXPECT_EQ(needless.outcome, Outcome::kUnfinished);
  EXPECT_EQ(needless.guesses[0].nearest_safe, At("H1"));
  const Replay forced = Played(mines, "E4",
                               {{Action::kOpen, At("E4")},
                                {Action::kOpen, At("H1")},
                                {Action::kOpen, At("B2")},
                                {Action::kOpen, At("A1")}})
                            .value();
  ASSERT_EQ(forced.guesses.size(), 1);
  EXPECT_EQ(forced.outcome, Outcome::kLost);
  EXPECT_EQ(forced.guesses[0].index, 3);
  EXPECT_DOUBLE_EQ(forced.guesses[0].risk, 0.5);
  EXPECT_EQ(forced.guesses[0].safe_cells, 0);
}

TEST(Replay, AChordIsJudgedByLogicAndNotByItsFlags) {
  const Replay replay =
      Played(Mines({".*.*.", ".....", "....."}), "C3",
             {{Action::kOpen, At("C3")}, {Action::kFlag, At("A1")}, {Action::kChord, At("A2")}})
          .value();
  ASSERT_EQ(replay.guesses.size(), 1);
  EXPECT_DOUBLE_EQ(replay.guesses[0].risk, 1);
}

TEST(Replay, RefusesMovesOffTheBoardOrAfterTheEnd) {
  const CellSet mines = Mines({"*..", "...", "..."});
  EXPECT_THAT(Played(mines, "C3", {{Action::kOpen, {3, 0}}}).status(),
              IsRefused("moves[0]: 3,0 is off"));
  EXPECT_THAT(Played(mines, "C3", {{Action::kOpen, At("C3")}, {Action::kFlag, At("A1")}}).status(),
              IsRefused("moves[1]: the game was already won"));
}

}  // namespace
}  // namespace noguess

#include "noguess/solver/replay.h"

#include <set>

#include "noguess/solver/hint.h"
#include "support/brute_force.h"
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

Move Opening(const char* cell, std::optional<int> time_ms) {
  return {Action::kOpen, At(cell), time_ms};
}

TEST(Replay, AStallHasItsPatternItsPauseAndItsEnd) {
  const CellSet mines = Mines({".*.*.", ".....", "....."});
  const auto first_stall = [&](const std::vector<Move>& moves, std::optional<double> seconds) {
    const PlayedStall stall =
        ReplayMoves(mines, At("C3"), moves, {}, EarlyFlags::kIgnored, seconds).value().stalls.at(0);
    EXPECT_EQ(stall.move_index, 0);
    EXPECT_EQ(stall.pattern, Pattern::kOneTwoOne);
    return std::pair(stall.end, stall.seconds);
  };
  const Move start = Opening("C3", 100);
  const Move flag{Action::kFlag, At("B1"), 900};
  EXPECT_EQ(first_stall({start, flag, Opening("C3", 950), Opening("E1", 2600)}, std::nullopt),
            std::pair(StallEnd::kSolved, 2.5));
  EXPECT_EQ(first_stall({start, Opening("D1", 350)}, 9), std::pair(StallEnd::kLost, 0.25));
  EXPECT_EQ(first_stall({start, flag}, std::nullopt), std::pair(StallEnd::kLeft, 0.8));
  EXPECT_EQ(first_stall({start, flag}, 7), std::pair(StallEnd::kLeft, 7.0));
  EXPECT_THAT(Played(mines, "C3", {Opening("C3", {})}).value().stalls, testing::IsEmpty());
}

TEST(Replay, RefusesByMoveATimeThatCannotBe) {
  const CellSet mines = Mines({".*.*.", ".....", "....."});
  const auto timed = [&](std::optional<int> first, std::optional<int> second, double seconds) {
    const std::vector moves = {Opening("C3", first), Opening("A1", second)};
    return ReplayMoves(mines, At("C3"), moves, {}, EarlyFlags::kIgnored, seconds).status();
  };
  EXPECT_THAT(timed(500, 499, 9), IsRefused("moves[1].time_ms: 499 is earlier"));
  EXPECT_THAT(timed(-1, 5, 9), IsRefused("moves[0].time_ms: -1 is negative"));
  EXPECT_THAT(timed(0, {}, 9), IsRefused("moves[1].time_ms: it is missing"));
  EXPECT_THAT(timed(0, 3000, 2), IsRefused("moves[1].time_ms: it is 3 s into the game"));
  EXPECT_THAT(timed(0, 2700, 2.5), IsRefused("`seconds` is only 2.5"));
  EXPECT_EQ(timed({}, 2999, 2), absl::OkStatus());
  EXPECT_EQ(timed(5000, 7550, 2.5), absl::OkStatus());
}

TEST(Replay, AStallIsAPositionWhoseHintNeedsMoreThanSingleNumbers) {
  std::mt19937 random(31);
  std::set<std::optional<Pattern>> patterns;
  for (int round = 0; round < 150; ++round) {
    const Size size{8, 8, kGrids[round % kGrids.size()], round % 4 == 0};
    const CellSet mines = RandomMines(size, 12, {3, 3}, random);
    Game game(mines);
    std::vector<Move> moves;
    std::vector<std::pair<int, Hint>> expected;
    for (Cell next{3, 3}; game.outcome() == Outcome::kUnfinished;) {
      moves.push_back({Action::kOpen, next, 0});
      game.Open(next);
      if (game.outcome() != Outcome::kUnfinished) break;
      const Hint hint = FindHint(game.position()).value();
      if (hint.level != Level::kSingle) expected.emplace_back(moves.size() - 1, hint);
      next = hint.guess_needed ? (~mines - game.position().open()).Cells()[0] : hint.safe.back();
    }
    const Replay replay = ReplayMoves(mines, Cell{3, 3}, moves).value();
    ASSERT_EQ(replay.stalls.size(), expected.size());
    for (size_t i = 0; i < expected.size(); ++i) {
      const auto& [index, hint] = expected[i];
      const PlayedStall& stall = replay.stalls[i];
      std::optional<Pattern> hardest;
      for (const Step& step : hint.steps) {
        if (step.rule == hint.level) hardest = step.pattern;
      }
      EXPECT_EQ(stall.move_index, index);
      EXPECT_EQ(stall.pattern, hardest);
      EXPECT_EQ(stall.safe_cell, hint.guess_needed ? std::nullopt : std::optional(hint.safe[0]));
      EXPECT_EQ(stall.end, hint.guess_needed ? StallEnd::kGuessed : StallEnd::kSolved);
      patterns.insert(stall.pattern);
    }
  }
  EXPECT_GE(patterns.size(), 8);
}

}  // namespace
}  // namespace noguess

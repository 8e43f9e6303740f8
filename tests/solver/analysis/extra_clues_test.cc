// Every answer about boards with given cells, hidden numbers and zones, against brute force.

#include <map>

#include "noguess/solver/deduce.h"
#include "noguess/solver/hint.h"
#include "noguess/solver/odds.h"
#include "noguess/solver/replay.h"
#include "noguess/solver/solve.h"
#include "noguess/solver/verify.h"
#include "support/brute_clues.h"
#include "support/drawn.h"

namespace noguess {
namespace {

Puzzle AnyPuzzle(int round, std::mt19937& random) {
  Puzzle puzzle = round % 5 == 0 ? RandomZonedPuzzle(round / 5, random)
                                 : RandomPuzzle(round - round / 5, random);
  EXPECT_TRUE(CheckPuzzle(puzzle).ok()) << CheckPuzzle(puzzle);
  return puzzle;
}

Game Begun(const Puzzle& puzzle) {
  Game game(puzzle);
  if (puzzle.start) game.Open(*puzzle.start);
  return game;
}

std::vector<BruteClue> CitedBy(const Step& step, const Position& position) {
  std::vector<BruteClue> clues;
  for (const CitedNumber& number : step.numbers) {
    if (position.ShowsNumber(number.cell)) clues.push_back(NumberClue(position, number.cell));
  }
  for (const int zone : step.zones) clues.push_back(ZoneClue(position, position.zones()[zone]));
  if (step.rule == Level::kCount) clues.push_back(TotalClue(position));
  return clues;
}

void ExpectFollows(const Step& step, const Position& position, uint64_t known_mines) {
  const BruteVerdicts follows =
      FollowsFrom(CitedBy(step, position), BitsOf(~position.open()) & ~known_mines, known_mines);
  ASSERT_FALSE(step.safe.empty() && step.mines.empty());
  ASSERT_EQ(BitsOf(position.size(), step.safe) & ~follows.safe, 0) << Explain(step);
  ASSERT_EQ(BitsOf(position.size(), step.mines) & ~follows.mines, 0) << Explain(step);
  ASSERT_TRUE(step.rule != Level::kSingle || step.numbers.size() + step.zones.size() == 1);
}

TEST(ExtraClues, VerdictsAreThoseOfBruteForce) {
  std::mt19937 random(1);
  std::map<std::optional<Level>, int> levels;
  for (int i = 0; i < 1500; ++i) {
    const Puzzle puzzle = AnyPuzzle(i, random);
    const Verdict verdict = Verify(puzzle).value();
    ASSERT_EQ(verdict.level, BruteLevel(puzzle)) << i;
    ++levels[verdict.level];
    if (verdict.level) continue;
    const BruteVerdicts rest =
        FollowsFrom(BruteClues(verdict.position, true), BitsOf(~verdict.position.open()));
    ASSERT_EQ(rest.safe, 0) << i;
    ASSERT_EQ(rest.mines, BitsOf(verdict.position.flags())) << i;
  }
  EXPECT_EQ(levels.size(), kLevels.size() + 1);
  for (const auto& [level, count] : levels) EXPECT_GT(count, 20);
}

TEST(ExtraClues, EachStepOfAProofFollowsFromWhatItCites) {
  std::mt19937 random(2);
  std::array<int, kLevels.size()> with_zones{};
  for (int i = 0; i < 700; ++i) {
    SCOPED_TRACE(i);
    const Puzzle puzzle = AnyPuzzle(i, random);
    const Proof proof = (i % 2 == 0 ? Solve(puzzle) : SolveWithoutReasons(puzzle)).value();
    Game game = Begun(puzzle);
    uint64_t known_mines = 0;
    for (const Step& step : proof.steps) {
      ASSERT_NO_FATAL_FAILURE(ExpectFollows(step, game.position(), known_mines));
      known_mines |= BitsOf(puzzle.mines.size(), step.mines);
      for (const Cell cell : step.safe) game.Open(cell);
      with_zones[static_cast<int>(step.rule)] += step.zones.empty() ? 0 : 1;
    }
    const Verdict verdict = Verify(puzzle).value();
    ASSERT_EQ(proof.level, verdict.level);
    ASSERT_EQ(game.position().open(), verdict.position.open());
  }
  EXPECT_THAT(with_zones, testing::Each(testing::Gt(10)));
}

TEST(ExtraClues, OnPaperNoCellShowsANewNumberWithOrWithoutTheTotal) {
  std::mt19937 random(3);
  int solved = 0, only_with_total = 0;
  for (int i = 0; i < 400; ++i) {
    Puzzle puzzle = RandomPuzzle(i, random);
    const CellSet given = RandomPosition(puzzle, 30 + i % 50, random).open();
    puzzle = {puzzle.mines,
              std::nullopt,
              {given.Mask(), (~puzzle.mines - given).Mask(), puzzle.extra.zones}};
    const Position position(puzzle.mines, given, puzzle.extra);
    for (const bool use_total : {true, false}) {
      const std::optional<Level> level = BruteLevel(puzzle, use_total);
      ASSERT_EQ(VerifyOnPaper(position, use_total).value().level, level) << i;
      ASSERT_EQ(SolveOnPaper(position, use_total).value().level, level) << i;
      if (level) solved += 1, only_with_total += use_total ? 1 : -1;
    }
  }
  EXPECT_GT(solved, 100);
  EXPECT_GT(only_with_total, 20);
}

// Turning the cells over maps layouts to layouts, and no number that may yet show can tell.
void ExpectNothingTells(uint64_t cells, const std::vector<uint64_t>& layouts,
                        const Position& position) {
  const Size& size = position.size();
  for (const uint64_t layout : layouts) {
    ASSERT_THAT(layouts, testing::Contains(layout ^ cells));
    for (const Cell cell : (~position.open()).Cells()) {
      if ((BitsOf(size, {cell}) & (layout | cells)) != 0) continue;
      const uint64_t around = BitsOf(size, NeighboursOf(size, cell));
      ASSERT_EQ(std::popcount(layout & around), std::popcount((layout ^ cells) & around));
    }
  }
}

TEST(ExtraClues, OddsAreThoseOfBruteForce) {
  std::mt19937 random(4);
  size_t fifty_fifties = 0;
  for (int i = 0; i < 1200; ++i) {
    SCOPED_TRACE(i);
    const Position position = RandomPosition(AnyPuzzle(i, random), 10 + i % 85, random);
    const Size& size = position.size();
    const auto layouts = LayoutsOf(BruteClues(position, true), BitsOf(~position.open()));
    const Odds odds = ComputeOdds(position).value();
    for (const Cell cell : (~position.open()).Cells()) {
      const uint64_t bit = BitsOf(size, {cell});
      const auto with = std::ranges::count_if(layouts, [&](uint64_t each) { return each & bit; });
      ASSERT_NEAR(odds.mine_chances[size.IndexOf(cell)] * static_cast<double>(layouts.size()),
                  static_cast<double>(with), 1e-6);
      ASSERT_EQ(odds.facts.safe.Contains(cell), with == 0);
      ASSERT_EQ(odds.facts.mines.Contains(cell), with == std::ssize(layouts));
    }
    for (const std::vector<Cell>& cells : odds.fifty_fifties)
      ASSERT_NO_FATAL_FAILURE(ExpectNothingTells(BitsOf(size, cells), layouts, position));
    fifty_fifties += odds.fifty_fifties.size();
  }
  EXPECT_GT(fifty_fifties, 5);
}

TEST(ExtraClues, AZoneThatMayYetTellSpoilsAFiftyFifty) {
  Position position = Parse(4, {"???20???", "13?20???", "01110???"});
  EXPECT_THAT(ComputeOdds(position).value().fifty_fifties,
              testing::ElementsAre(CellsAre("A1", "B1")));
  // The zone has half of the cells that may hold the last mine, so A1 keeps its even chance.
  position.SetZones({{ZoneKind::kColour, "red", {At("A1"), At("H1"), At("H2"), At("H3")}, 1}});
  const Odds odds = ComputeOdds(position).value();
  EXPECT_NEAR(odds.mine_chances[0], 0.5, 1e-9);
  EXPECT_THAT(odds.fifty_fifties, testing::IsEmpty());
}

TEST(ExtraClues, AHintFindsASafeCellWheneverOneFollows) {
  std::mt19937 random(5);
  int hints = 0;
  for (int i = 0; i < 800; ++i) {
    SCOPED_TRACE(i);
    const Position position = RandomPosition(AnyPuzzle(i, random), i % 40, random);
    const bool use_total = i % 3 != 0;
    const BruteVerdicts follows =
        FollowsFrom(BruteClues(position, use_total), BitsOf(~position.open()));
    const Facts facts = (use_total ? Deduce(position) : DeduceWithoutTotal(position)).value();
    ASSERT_EQ(BitsOf(facts.safe), follows.safe);
    ASSERT_EQ(BitsOf(facts.mines), follows.mines);
    const Hint hint = FindHintWith({.use_total = use_total}, position).value();
    ASSERT_EQ(hint.safe.empty(), follows.safe == 0);
    uint64_t known_mines = 0;
    for (const Step& step : hint.steps) {
      ASSERT_NO_FATAL_FAILURE(ExpectFollows(step, position, known_mines));
      known_mines |= BitsOf(position.size(), step.mines);
    }
    hints += hint.safe.empty() ? 0 : 1;
  }
  EXPECT_GT(hints, 300);
}

TEST(ExtraClues, AReplayCallsAMoveAGuessExactlyWhereNoLogicProvesIt) {
  std::mt19937 random(6);
  size_t guesses = 0;
  for (int i = 0; i < 200; ++i) {
    const Puzzle puzzle = AnyPuzzle(i, random);
    Game game = Begun(puzzle);
    std::vector<Move> moves;
    if (puzzle.start) moves.push_back({.cell = *puzzle.start});
    std::vector<int> expected;
    while (game.outcome() == Outcome::kUnfinished) {
      const Position& position = game.position();
      const std::vector<Cell> safe = (~puzzle.mines - position.open()).Cells();
      const Cell cell = safe[random() % safe.size()];
      const uint64_t proven =
          FollowsFrom(BruteClues(position, true), BitsOf(~position.open())).safe;
      if ((proven & BitsOf(position.size(), {cell})) == 0)
        expected.push_back(static_cast<int>(moves.size()));
      moves.push_back({.cell = cell});
      game.Open(cell);
    }
    const Replay replay = ReplayMoves(puzzle, moves).value();
    std::vector<int> found;
    found.reserve(replay.guesses.size());
    for (const GuessedMove& guess : replay.guesses) found.push_back(guess.index);
    ASSERT_EQ(found, expected) << i;
    ASSERT_EQ(replay.outcome, Outcome::kWon);
    ASSERT_EQ(replay.three_bv_solved, replay.three_bv);
    guesses += found.size();
  }
  EXPECT_GT(guesses, 100);
}

TEST(ExtraClues, AHiddenZeroOpensNothingAndAGivenZeroOpensItsNeighbours) {
  const CellSet mines = Mines({".....", ".....", "....*"});
  const auto mask = [](const std::vector<std::string>& rows) { return Mines(rows).Mask(); };
  const Game game(
      {mines, {}, {mask({"*....", ".....", "....."}), mask({".*...", ".*...", ".*..."})}});
  EXPECT_THAT(game.position().open(), CellsAre("A1", "B1", "A2", "B2", "A3", "B3"));
  EXPECT_EQ(game.FaceOf(At("B2")), Face::kHidden);
  EXPECT_THAT(game.ChordTargets(At("B2")), CellsAre());
}

TEST(ExtraClues, ThatAreUntrueOrUnsoundAreRefusedByName) {
  const CellSet mines = Mines({"*...", "....", "...*"});
  const Size& size = mines.size();
  const auto with = [&](std::vector<Zone> zones) {
    return Verify({mines, At("C1"), {.zones = std::move(zones)}}).status();
  };
  EXPECT_THAT(with({Zone::Row(size, 0)}), IsRefused("row 1"));
  EXPECT_THAT(
      with({{ZoneKind::kColour, "red", {At("B1")}}, {ZoneKind::kColour, "blue", {At("B1")}}}),
      IsRefused("B1"));
  EXPECT_THAT(with({{ZoneKind::kOther, "far", {At("F9")}}}), IsRefused("zones[0]: 5,8 is off"));
  EXPECT_THAT(with({{ZoneKind::kOther, "<b>", {At("B1")}}}), IsRefused("name"));
  EXPECT_THAT(Verify({mines, {}, {.given = mines.Mask()}}).status(), IsRefused("A1"));
  Position position(size, 2);
  Zone row = Zone::Row(size, 0);
  row.mines = 1;
  position.SetZones({row});
  for (const char* name : {"A1", "B1", "C1", "D1"}) position.ShowHidden(At(name));
  EXPECT_THAT(Deduce(position).status(), IsRefused("row 1"));
}

}  // namespace
}  // namespace noguess

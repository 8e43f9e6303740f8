#include "noguess/solver/odds.h"

#include <numeric>

#include "noguess/solver/hint.h"
#include "support/brute_force.h"
#include "support/drawn.h"

namespace noguess {
namespace {

double ShareWithout(const std::vector<CellSet>& layouts, const CellSet& cells) {
  return static_cast<double>(
             std::count_if(layouts.begin(), layouts.end(),
                           [&](const CellSet& mines) { return !mines.Intersects(cells); })) /
         static_cast<double>(layouts.size());
}

// Turning the cells over maps layouts to layouts, and no other safe cell can tell.
void ExpectUnsettleable(const std::vector<Cell>& cells, const std::vector<CellSet>& layouts) {
  CellSet both(layouts[0].size());
  for (const Cell cell : cells) both.Insert(cell);
  for (const CellSet& mines : layouts) {
    const CellSet turned = (mines - both) | (both - mines);
    ASSERT_EQ(turned.Count(), mines.Count());
    for (const Cell cell : (~(mines | both)).Cells())
      ASSERT_EQ(CountNeighboursIn(turned, cell), CountNeighboursIn(mines, cell));
  }
}

void ExpectBestGuess(const Odds& odds, const Position& position,
                     const std::vector<CellSet>& layouts) {
  const Size size = position.size();
  const std::vector<Cell> covered = (~position.open()).Cells();
  ASSERT_EQ(odds.guess.has_value(), odds.facts.safe.Empty() && !position.won());
  if (!odds.guess) return;
  double safest = 1;
  for (const Cell cell : covered) safest = std::min(safest, odds.mine_chances[size.IndexOf(cell)]);
  ASSERT_LE(odds.guess->mine_chance, safest + kNearTie);
  ASSERT_NEAR(odds.guess->opening_chance,
              ShareWithout(layouts, CellSet::Around(size, odds.guess->cell)), 1e-9);
  for (const Cell cell : covered) {
    if (odds.mine_chances[size.IndexOf(cell)] > safest + kNearTie) continue;
    ASSERT_LE(ShareWithout(layouts, CellSet::Around(size, cell)),
              odds.guess->opening_chance + 1e-9);
  }
}

TEST(Odds, MatchBruteForce) {
  std::mt19937 random(9);
  size_t fifty_fifties = 0;
  int guesses = 0;
  const std::vector<Size> others = OnEveryOtherGrid(6, 6);
  for (int i = 0; i < 1000; ++i) {
    const bool is_plain = i < 600;
    const Size size = is_plain ? Size{4 + i % 3, 4} : others[i % others.size()];
    const CellSet mines = RandomMines(size, 3 + i % (is_plain ? 5 : 3), {-9, -9}, random);
    const Position position = RandomPosition(mines, is_plain ? 15 + i % 70 : 10 + i % 30, random);
    const std::vector<CellSet> layouts = AllLayouts(position);
    const Odds odds = ComputeOdds(position).value();
    for (const Cell cell : CellSet::All(size).Cells()) {
      CellSet alone(size);
      alone.Insert(cell);
      const double safe = ShareWithout(layouts, alone);
      ASSERT_NEAR(odds.mine_chances[size.IndexOf(cell)], 1 - safe, 1e-9);
      ASSERT_EQ(odds.facts.safe.Contains(cell), safe == 1 && !position.open().Contains(cell));
      ASSERT_EQ(odds.facts.mines.Contains(cell), safe == 0);
    }
    for (const std::vector<Cell>& cells : odds.fifty_fifties) ExpectUnsettleable(cells, layouts);
    ExpectBestGuess(odds, position, layouts);
    fifty_fifties += odds.fifty_fifties.size();
    guesses += odds.guess ? 1 : 0;
  }
  EXPECT_GT(fifty_fifties, 3);
  EXPECT_GT(guesses, 50);
}

TEST(Hints, WithoutTheTotalFollowFromTheNumbersAlone) {
  std::mt19937 random(3);
  int hints = 0;
  for (int round = 0; round < 200; ++round) {
    const Position position = RandomPosition(RandomMines({5, 3}, 4, {0, 0}, random), 35, random);
    const Facts facts = BruteFacts(position, position.open().Cells(), CellSet({5, 3}), false);
    const Hint hint = FindHintWithoutTotal(position).value();
    ASSERT_EQ(hint.safe.empty(), facts.safe.Empty());
    ASSERT_NE(hint.level, Level::kCount);
    for (const Cell cell : hint.safe) ASSERT_TRUE(facts.safe.Contains(cell));
    hints += hint.safe.empty() ? 0 : 1;
  }
  EXPECT_GT(hints, 50);
}

TEST(Odds, MarkATrueFiftyFiftyButNotOneThatLaterNumbersSettle) {
  const Odds walled = ComputeOdds(Parse(3, {"???20", "13?20", "01110"})).value();
  EXPECT_THAT(walled.fifty_fifties, testing::ElementsAre(CellsAre("A1", "B1")));
  EXPECT_THAT(Advise(walled), testing::HasSubstr("take it early"));
  EXPECT_THAT(ComputeOdds(Parse(3, {"??????", "11????"})).value().fifty_fifties,
              testing::IsEmpty());
}

TEST(Odds, MarkTheDiagonalsOfACorner) {
  EXPECT_THAT(ComputeOdds(Parse(3, {"??", "??"})).value().fifty_fifties, testing::IsEmpty());
  const CellSet mines = Mines({"*...", ".*..", "..*.", "...."});
  const CellSet open = ~(mines | Mines({"**..", "**..", "....", "...."}));
  EXPECT_THAT(ComputeOdds(Position(mines, open)).value().fifty_fifties,
              testing::ElementsAre(CellsAre("A1", "B1", "A2", "B2")));
}

void ExpectChancesAddUp(const Position& position) {
  const Odds odds = ComputeOdds(position).value();
  EXPECT_NEAR(std::accumulate(odds.mine_chances.begin(), odds.mine_chances.end(), 0.0),
              position.mine_count(), 1e-6);
  for (const Cell number : position.open().Cells()) {
    double around = 0;
    for (const Cell cell : NeighboursOf(position.size(), number))
      around += odds.mine_chances[position.size().IndexOf(cell)];
    ASSERT_NEAR(around, position.NumberAt(number), 1e-9);
  }
}

Position Lattice(Size size, int gap, int mines, int number) {
  Position position(size, mines);
  for (int y = 1; y < size.height - 1; y += gap) {
    for (int x = 1; x < size.width - 1; x += gap) position.Show({x, y}, number);
  }
  return position;
}

TEST(Odds, ALongWallDoesNotBlowUp) {
  Position position({62, 7}, 110);
  for (int x = 1; x <= 60; ++x) position.Show({x, 3}, 2 + x % 2);
  ExpectChancesAddUp(position);
}

TEST(Odds, LatticesDoNotBlowUp) {
  ExpectChancesAddUp(Lattice({255, 255}, 4, 15'000, 2));
  ExpectChancesAddUp(Lattice({30, 16}, 2, 60, 1));
  ExpectChancesAddUp(Lattice({15, 15}, 2, 50, 2));
}

TEST(Odds, TheLargestBoardDoesNotOverflow) {
  Position position({255, 255}, 32'000);
  position.Show({0, 0}, 1);
  const Odds odds = ComputeOdds(position).value();
  EXPECT_NEAR(odds.mine_chances[1], 1.0 / 3, 1e-12);
  EXPECT_NEAR(odds.mine_chances.back(), 31'999.0 / 65'021, 1e-12);
}

TEST(Odds, TooHardIsAnErrorAndNotAnEstimate) {
  const Position hard = Lattice({101, 101}, 2, 3500, 3);
  EXPECT_THAT(ComputeOdds(hard).status(),
              Fails(absl::StatusCode::kDeadlineExceeded, "more time will not help"));
  const std::atomic<bool> left = true;
  EXPECT_EQ(ComputeOdds(hard, Deadline().OrWhen(&left)).status().code(),
            absl::StatusCode::kCancelled);
}

TEST(Odds, ATangleDoesNotHideAnEasyHintElsewhere) {
  const Position net = Lattice({101, 101}, 2, 3500, 3);
  Position position({101, 104}, 3500);
  for (const Cell cell : net.open().Cells()) position.Show(cell, net.NumberAt(cell));
  position.Show({0, 103}, 0);
  ASSERT_THAT(ComputeOdds(position).status(),
              Fails(absl::StatusCode::kDeadlineExceeded, "tangled"));
  const Hint hint = FindHint(position).value();
  EXPECT_EQ(hint.steps.at(0).rule, Level::kSingle);
  EXPECT_FALSE(hint.safe.empty());
}

}  // namespace
}  // namespace noguess

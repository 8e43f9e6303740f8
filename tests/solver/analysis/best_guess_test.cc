#include "noguess/solver/best_guess.h"

#include <map>
#include <numeric>

#include "noguess/solver/deduce.h"
#include "noguess/solver/game.h"
#include "noguess/solver/odds.h"
#include "support/brute_force.h"
#include "support/drawn.h"

namespace noguess {
namespace {

// Plain minimax over every cell. It only remembers the sets that it has seen.
class Minimax {
 public:
  explicit Minimax(const Position& position)
      : layouts_(AllLayouts(position)), covered_((~position.open()).Cells()) {}

  size_t layouts() const { return layouts_.size(); }
  double WinChance() { return Share(Wins(All())); }
  double WinChanceBy(Cell cell) { return Share(WinsOf(Split(All(), cell))); }

 private:
  using Some = std::vector<int>;

  double Share(int wins) const { return wins / static_cast<double>(layouts_.size()); }

  Some All() const {
    Some all(layouts_.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
  }

  std::map<int, Some> Split(const Some& some, Cell cell) const {
    std::map<int, Some> by_number;
    for (const int index : some) {
      if (!layouts_[index].Contains(cell))
        by_number[CountNeighboursIn(layouts_[index], cell)].push_back(index);
    }
    return by_number;
  }

  int WinsOf(const std::map<int, Some>& by_number) {
    int wins = 0;
    for (const auto& [number, some] : by_number) wins += Wins(some);
    return wins;
  }

  int Wins(const Some& some) {
    if (some.size() == 1) return 1;
    if (const auto found = known_.find(some); found != known_.end()) return found->second;
    int best = 0;
    for (const Cell cell : covered_) {
      const std::map<int, Some> by_number = Split(some, cell);
      if (by_number.size() != 1 || by_number.begin()->second != some)
        best = std::max(best, WinsOf(by_number));
    }
    return known_[some] = best;
  }

  std::vector<CellSet> layouts_;
  std::vector<Cell> covered_;
  std::map<Some, int> known_;
};

Position WhereLogicStops(const CellSet& mines, Cell start) {
  Game game(mines);
  for (std::vector<Cell> safe = {start}; !safe.empty();
       safe = Deduce(game.position()).value().safe.Cells()) {
    for (const Cell cell : safe) game.Open(cell);
  }
  return game.position();
}

TEST(BestGuess, WinsAsOftenAsPlainMinimax) {
  std::mt19937 random(5);
  int searched = 0;
  int better = 0;
  const std::vector<Size> others = OnEveryOtherGrid(6, 6);
  for (int round = 0; round < 4000; ++round) {
    const Size size = round < 2500
                          ? std::array<Size, 4>{{{4, 4}, {6, 3}, {9, 2}, {7, 5}}}.at(round % 4)
                          : others[round % others.size()];
    const Cell start =
        size.plain() ? Cell{round % size.width, round / 4 % size.height} : Cell{1, 1};
    const Position position =
        WhereLogicStops(RandomMines(size, size.area() / 5 + round % 3, start, random), start);
    if (position.won() || (~position.open()).Count() > 16) continue;
    Minimax minimax(position);
    if (minimax.layouts() > 60) continue;
    const BestGuess best = FindBestGuess(position).value().value_or(BestGuess());
    ASSERT_NEAR(best.win_chance.value_or(-1), minimax.WinChance(), 1e-12) << round;
    ASSERT_NEAR(minimax.WinChanceBy(best.cell), minimax.WinChance(), 1e-12) << round;
    const Guess safest = ComputeOdds(position).value().guess.value_or(Guess());
    better += minimax.WinChanceBy(safest.cell) < minimax.WinChance() ? 1 : 0;
    ++searched;
  }
  EXPECT_GT(searched, 500);
  EXPECT_GT(better, 20);
}

TEST(BestGuess, IsNoneWhileACellIsSafeOrAfterTheWin) {
  EXPECT_EQ(FindBestGuess(Parse(2, {"?????", "11211"})).value(), std::nullopt);
  EXPECT_EQ(FindBestGuess(Parse(1, {"?1", "11"})).value(), std::nullopt);
}

TEST(BestGuess, WalledInAreasAreSearchedApart) {
  // Twenty 50/50s have a million layouts together.
  CellSet mines({100, 2});
  CellSet covered(mines.size());
  for (int x = 2; x < 100; x += 5) {
    mines.Insert(Cell{x, 0});
    covered.Insert(Cell{x, 0});
    covered.Insert(Cell{x, 1});
  }
  const BestGuess best = FindBestGuess(Position(mines, ~covered)).value().value_or(BestGuess());
  EXPECT_EQ(best.win_chance, 1.0 / (1 << 20));
}

TEST(BestGuess, OnACoveredBoardItIsACorner) {
  const Position position({30, 16}, 99);
  const BestGuess best = FindBestGuess(position).value().value_or(BestGuess());
  EXPECT_EQ(CellName(best.cell), "A1");
  EXPECT_EQ(best.win_chance, std::nullopt);
}

TEST(BestGuess, TheSameGamesGetTheSameGuessesWhateverTheTimeLimit) {
  std::mt19937 random(6);
  int looked_ahead = 0;
  for (int round = 0; round < 20; ++round) {
    const Position position = WhereLogicStops(RandomMines({30, 16}, 120, {3, 3}, random), {3, 3});
    const BestGuess best = FindBestGuess(position).value().value_or(BestGuess());
    const auto again = FindBestGuess(position, Deadline::After(std::chrono::minutes(1)));
    EXPECT_EQ(again.value().value_or(BestGuess()).cell, best.cell);
    EXPECT_FALSE(position.open().Contains(best.cell));
    EXPECT_LT(best.mine_chance, 1);
    looked_ahead += best.win_chance ? 0 : 1;
    EXPECT_TRUE(absl::IsDeadlineExceeded(
        FindBestGuess(position, Deadline::After(std::chrono::seconds(0))).status()));
  }
  EXPECT_GT(looked_ahead, 10);
}

TEST(BestGuess, TheAdviceNamesOneCell) {
  const Position position = Parse(3, {"??", "11", "00", "11", "??", "??"});
  const Odds plain = ComputeOdds(position).value();
  ASSERT_FALSE(plain.fifty_fifties.empty());
  EXPECT_EQ(AdvisedGuess(plain), plain.fifty_fifties[0][0]);
  EXPECT_THAT(Advise(plain), testing::Not(testing::HasSubstr("Try")));
  const Odds odds = ComputeOddsAndBestGuess(position).value();
  EXPECT_EQ(AdvisedGuess(odds), odds.best_guess.value_or(BestGuess()).cell);
  EXPECT_THAT(Advise(odds), testing::AllOf(testing::HasSubstr("chance to win"),
                                           testing::Not(testing::HasSubstr("50/50"))));
}

}  // namespace
}  // namespace noguess

// Clues that lie on no grid: random sets of cells, on a board with no open cell or beside its
// numbers.

#include "noguess/solver/prover/clue.h"

#include "noguess/solver/prover/layout_search.h"
#include "noguess/solver/prover/reasoner.h"
#include "noguess/solver/prover/sum_finder.h"
#include "support/brute_clues.h"
#include "support/drawn.h"

namespace noguess {
namespace {

std::vector<ClueId> AllOf(const Clues& clues) {
  return clues.Touching(CellSet::All(clues.position().size()));
}

Position RandomZonedPosition(int round, std::mt19937& random) {
  const Puzzle puzzle = RandomZonedPuzzle(round, random);
  return {puzzle.mines, CellSet(puzzle.mines.size(), puzzle.extra.given), puzzle.extra};
}

BruteVerdicts AllThatFollows(const Position& position, bool use_total) {
  return FollowsFrom(BruteClues(position, use_total), BitsOf(~position.open()));
}

// Where single clues stop.
struct Stalled {
  explicit Stalled(const Position& position) : facts(position.size()) {
    const Clues clues(position);
    for (bool has_decided = true; has_decided;) {
      has_decided = false;
      live = clues.Live(Undecided(position, facts), facts.mines);
      total = clues.Total(Undecided(position, facts), facts.mines);
      for (const Clue& clue : live) {
        if (clue.need != 0 && clue.need != clue.size()) continue;
        for (const Slot cell : clue.cells) (clue.need == 0 ? facts.safe : facts.mines).Insert(cell);
        has_decided = true;
      }
    }
  }

  bool total_decides() const { return total.need == 0 || total.need == total.size(); }
  BruteClue Brute(const Clue& clue) const {
    CellSet cells(facts.safe.size());
    for (const Slot cell : clue.cells) cells.Insert(cell);
    return {BitsOf(cells), clue.need};
  }

  Facts facts;
  std::vector<Clue> live;
  Clue total;
};

// Puts `more` of the clues from `next` on to either side, in every way.
void AddAllSums(const std::vector<BruteClue>& clues, size_t next, int more, BruteClue needing,
                BruteClue supplying, BruteVerdicts& verdicts) {
  if (more == 0 &&
      needing.count - supplying.count == std::popcount(needing.cells & ~supplying.cells)) {
    verdicts.mines |= needing.cells & ~supplying.cells;
    verdicts.safe |= supplying.cells & ~needing.cells;
  }
  for (size_t i = next; more > 0 && i < clues.size(); ++i) {
    const auto joined = [&](BruteClue side) {
      return BruteClue{side.cells | clues[i].cells, side.count + clues[i].count};
    };
    if ((needing.cells & clues[i].cells) == 0)
      AddAllSums(clues, i + 1, more - 1, joined(needing), supplying, verdicts);
    if ((supplying.cells & clues[i].cells) == 0)
      AddAllSums(clues, i + 1, more - 1, needing, joined(supplying), verdicts);
  }
}

TEST(Clues, OfAnyCellsProveWhatBruteForceDoes) {
  std::mt19937 random(40);
  int decided = 0;
  for (int i = 0; i < 400; ++i) {
    const Position position = RandomZonedPosition(i, random);
    const Level level = i % 2 == 0 ? Level::kChain : Level::kCount;
    Facts facts(position.size());
    ASSERT_TRUE(
        Reasoner(position.size()).Apply(level, position, AllOf(position), facts, {}).value());
    const BruteVerdicts expected = AllThatFollows(position, level == Level::kCount);
    ASSERT_EQ(BitsOf(facts.safe), expected.safe) << i;
    ASSERT_EQ(BitsOf(facts.mines), expected.mines) << i;
    decided += facts.safe.Count() + facts.mines.Count();
  }
  EXPECT_GT(decided, 1000);
}

TEST(Clues, OfAnyCellsAreCountedAsBruteForceDoes) {
  std::mt19937 random(41);
  for (int i = 0; i < 200; ++i) {
    const Position position = RandomZonedPosition(i, random);
    Facts facts(position.size());
    Reasoner reasoner(position.size());
    ASSERT_TRUE(reasoner.ApplyClues(position, AllOf(position), facts, {}).value());
    const auto tally = TallyLayouts<LayoutCount>(reasoner.diagram(), reasoner.remainder(),
                                                 TallyDepth::kTotalOnly, {});
    const auto expected =
        static_cast<double>(LayoutsOf(BruteClues(position, true), BitsOf(~position.open())).size());
    EXPECT_NEAR(tally.value().total / LayoutCount::Ways(0, 0), expected, 1e-9 * expected) << i;
  }
}

TEST(LayoutSearch, ProvesWhatBruteForceDoesHoweverOftenItPauses) {
  std::mt19937 random(43);
  int decided = 0, pauses = 0;
  for (int i = 0; i < 1500; ++i) {
    const Position position = i % 2 == 0 ? RandomZonedPosition(i / 2, random)
                                         : RandomPosition(RandomPuzzle(i / 2, random), 10, random);
    Stalled stalled(position);
    const bool use_total = i % 3 != 0 && !stalled.total_decides();
    if (use_total) stalled.live.push_back(stalled.total);
    decided -= (stalled.facts.safe | stalled.facts.mines).Count();
    LayoutSearch search(position.size(), stalled.live);
    while (search.Run(/*dead_ends=*/1, stalled.facts, {}).value() == LayoutSearch::Result::kNotYet)
      ++pauses;
    const BruteVerdicts expected = AllThatFollows(position, use_total);
    ASSERT_EQ(BitsOf(stalled.facts.safe), expected.safe) << i;
    ASSERT_EQ(BitsOf(stalled.facts.mines), expected.mines) << i;
    decided += (stalled.facts.safe | stalled.facts.mines).Count();
  }
  EXPECT_GT(decided, 2000);
  EXPECT_GT(pauses, 500);
}

TEST(LayoutSearch, FindsNoLayoutExactlyWhereBruteForceFindsNone) {
  std::mt19937 random(44);
  int without = 0, with = 0;
  for (int i = 0; i < 1500; ++i) {
    const Position position = RandomZonedPosition(i, random);
    Stalled stalled(position);
    std::vector<BruteClue> clues;
    for (Clue& clue : stalled.live) {
      if (random() % 3 == 0) clue.need = 1 + static_cast<int>(random() % (clue.size() - 1));
      clues.push_back(stalled.Brute(clue));
    }
    const bool fits = !LayoutsOf(clues, ~uint64_t{0}).empty();
    ASSERT_EQ(LayoutSearch(position.size(), stalled.live).Run(1 << 20, stalled.facts, {}).value(),
              fits ? LayoutSearch::Result::kDone : LayoutSearch::Result::kNoLayout);
    ++(fits ? with : without);
  }
  EXPECT_GT(std::min(with, without), 200);
}

TEST(SmallestSums, DecideWhatTryingEverySumDoes) {
  std::mt19937 random(45);
  std::array<int, kLongestSum + 1> sizes{};
  for (int i = 0; i < 3000; ++i) {
    const Position position = i % 3 == 0 ? RandomZonedPosition(i / 3, random)
                                         : RandomPosition(RandomPuzzle(i, random), 12, random);
    const Stalled stalled(position);
    std::vector<BruteClue> clues;
    clues.reserve(stalled.live.size());
    for (const Clue& clue : stalled.live) clues.push_back(stalled.Brute(clue));
    for (const bool use_total : {false, true}) {
      if (use_total && stalled.total_decides()) break;
      BruteVerdicts expected;
      int size = 1;
      while ((expected.safe | expected.mines) == 0 && ++size <= kLongestSum) {
        const BruteClue total = use_total ? stalled.Brute(stalled.total) : BruteClue();
        AddAllSums(clues, 0, size - (use_total ? 1 : 0), total, {}, expected);
        AddAllSums(clues, 0, size - (use_total ? 1 : 0), {}, total, expected);
      }
      size %= kLongestSum + 1;
      Facts facts(position.size());
      const auto add = [&](const Sum& sum) { sum.AddTo(facts); };
      const Clue* total = use_total ? &stalled.total : nullptr;
      ASSERT_EQ(FindSmallestSums(stalled.live, total, kLongestSum, add, {}).value(), size) << i;
      ASSERT_EQ(BitsOf(facts.safe), expected.safe) << i;
      ASSERT_EQ(BitsOf(facts.mines), expected.mines) << i;
      ++sizes[size];
      // The total is only for where sums without it decide nothing.
      if (size > 0) break;
    }
  }
  for (const int size : {0, 2, 3, 4}) EXPECT_GT(sizes[size], 30) << size;
}

// Neither count fits the four bits that a number's does, and no clue decides a cell alone.
TEST(Clues, MayNeedHundredsOfMines) {
  Position position({40, 30}, 600);
  const std::vector<Cell> cells = CellSet::All(position.size()).Cells();
  const auto zone = [&](int first, int end, int mines) {
    return Zone{.cells = {cells.begin() + first, cells.begin() + end}, .mines = mines};
  };
  position.SetZones({zone(0, 500, 300), zone(0, 480, 280), zone(470, 900, 40), zone(500, 900, 10)});
  Facts facts(position.size());
  ASSERT_TRUE(Reasoner(position.size()).ApplyClues(position, AllOf(position), facts, {}).value());
  EXPECT_EQ(facts.mines.Cells(), zone(470, 500, 0).cells);
  EXPECT_THAT(facts.safe, CellsAre());
}

}  // namespace
}  // namespace noguess

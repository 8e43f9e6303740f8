#include "noguess/generator/generator.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/grid.h"
#include "noguess/solver/solve.h"
#include "noguess/solver/verify.h"
#include "support/brute_clues.h"
#include "support/drawn.h"

namespace noguess {
namespace {

constexpr Range<Level> kUpToPair = {Level::kSingle, Level::kPair};
constexpr ZoneKinds kLines = {.rows = true, .columns = true};

bool WinsWithin(Level level, const Puzzle& puzzle) {
  const std::optional<Level> needed = Verify(puzzle).value().level;
  return needed && needed <= level;
}

void ExpectEachZoneNeeded(const Board& board) {
  for (int zone = 0; zone < std::ssize(board.extra.zones); ++zone) {
    Puzzle without = board.puzzle();
    without.extra.zones.erase(without.extra.zones.begin() + zone);
    if (!without.start && !without.extra.can_replace_start()) continue;
    EXPECT_FALSE(WinsWithin(board.level.value_or(Level::kCount), without))
        << board.extra.zones[zone].Label();
  }
}

// Boards that are proven, as they say, with a real argument for each step.
std::vector<Board> ClueBoards(const Order& order, int count) {
  Generator generator = Generator::For(order).value();
  std::vector<Board> boards;
  for (int index = 0; index < count; ++index) {
    const Board& board = boards.emplace_back(generator.Generate("clues", index).value());
    SCOPED_TRACE(ShareCode(board));
    const Verdict verdict = Verify(board.puzzle()).value();
    EXPECT_EQ(board.kind, Kind::kGuessFree);
    EXPECT_EQ(board.mines.Count(), order.mines);
    EXPECT_TRUE(verdict.level && order.levels.Contains(*verdict.level));
    EXPECT_EQ(board.level, verdict.level);
    EXPECT_EQ(board.difficulty, verdict.difficulty);
    EXPECT_EQ(board.pace, verdict.pace);
    EXPECT_EQ(board.start.has_value(), order.has_start());
    const Proof proof = Solve(board.puzzle()).value();
    for (const Step& step : proof.steps) EXPECT_NE(step.argument, Argument::kSearch);
    if (order.drawn_zones.empty()) ExpectEachZoneNeeded(board);
  }
  // A generator that has made other boards makes the same one.
  const Board again = Generator::For(order).value().Generate("clues", count - 1).value();
  EXPECT_EQ(again.mines, boards.back().mines);
  EXPECT_EQ(again.extra, boards.back().extra);
  return boards;
}

TEST(ClueOrders, HaveTheirLevelByBruteForceOnEveryGrid) {
  for (const Size& size : SmallSizes()) {
    SCOPED_TRACE(SizeName(size) + GridName(size.grid));
    const int mines = size.wrap || size.grid == Grid::kTriangle ? 4 : 5;
    for (const Order& order :
         {Order{.size = size, .mines = mines, .hides_most = true},
          Order{.size = size, .mines = mines, .given = {{2, 4}}},
          Order{.size = size, .mines = mines, .paper = true},
          Order{.size = size, .mines = mines, .hides_most = true, .zones = {true, true, true}}}) {
      for (const Board& board : ClueBoards(order, 2))
        EXPECT_EQ(BruteLevel(board.puzzle()), board.level);
    }
  }
}

TEST(ClueOrders, GetTheSharesAndCountsThatTheyAskFor) {
  for (const Board& board : ClueBoards({.size = {10, 10},
                            .mines = 20,
                            .hidden = {{200'000}, {400'000}},
                            .given = {{3, 6}},
                            .zones = {.columns = true, .colours = true},
                            .zone_count = {4, 5}},
                                       8)) {
    EXPECT_TRUE((Range<int>{16, 32}).Contains(board.extra.hidden.count()));
    EXPECT_TRUE((Range<int>{3, 6}).Contains(board.extra.given.count()));
    EXPECT_THAT(board.extra.zones.size(), testing::AnyOf(4, 5));
    for (const Zone& zone : board.extra.zones)
      EXPECT_THAT(zone.kind, testing::AnyOf(ZoneKind::kColumn, ZoneKind::kColour));
  }
}

TEST(ClueOrders, WithMostHiddenHaveNoNumberToSpare) {
  for (const ZoneKinds zones : {ZoneKinds(), kLines}) {
    for (const Board& board : ClueBoards(
             {.size = {8, 8}, .mines = 14, .levels = kUpToPair, .hides_most = true, .zones = zones},
             6)) {
      const CellSet hidden(board.mines.size(), board.extra.hidden);
      for (const Cell cell : (~board.mines - hidden).Cells()) {
        CellSet more = hidden;
        more.Insert(cell);
        Puzzle without = board.puzzle();
        without.extra.hidden = more.Mask();
        EXPECT_TRUE(cell == board.start || !WinsWithin(Level::kPair, without)) << CellName(cell);
      }
    }
  }
}

TEST(ClueOrders, OnPaperHaveNoOtherNumberAndNoneToSpare) {
  for (const Board& board :
       ClueBoards({.size = {8, 8}, .mines = 16, .levels = kUpToPair, .paper = true}, 8)) {
    EXPECT_TRUE(board.puzzle().is_on_paper());
    const CellSet given(board.mines.size(), board.extra.given);
    for (const Cell cell : given.Cells()) {
      CellSet fewer = given;
      fewer.Erase(cell);
      EXPECT_FALSE(WinsWithin(Level::kPair,
                              {board.mines, {}, {fewer.Mask(), (~board.mines - fewer).Mask()}}));
    }
  }
}

TEST(ClueOrders, AreSteeredToTheirDifficultyAndPace) {
  for (Order order : {Order{.hides_most = true}, Order{.paper = true},
                      Order{.hidden = {{300'000}, {1'000'000}}, .zones = kLines}}) {
    order.size = {9, 9};
    order.mines = 20;
    order.difficulty = {20, 26};
    order.chain_stalls = {order.paper ? 1 : 2, kAnyAmount.max};
    order.easy_run = {{0}, {400'000}};
    for (const Board& board : ClueBoards(order, 3)) {
      const Difficulty difficulty = board.difficulty.value_or(Difficulty());
      EXPECT_TRUE(order.difficulty.Contains(difficulty.score));
      EXPECT_GE(difficulty.chain_stalls, order.chain_stalls.min);
      EXPECT_LE(difficulty.ShareOf(board.pace.value_or(Pace()).longest_easy_run), 0.4);
    }
  }
}

TEST(ClueOrders, NeedOnlyKnownPatterns) {
  const Patterns known = {Pattern::kOneOne, Pattern::kHidden, Pattern::kZone};
  int pairs = 0;
  for (const Board& board : ClueBoards({.size = {9, 9},
                            .mines = 16,
                            .pair_stalls = {2, 99},
                            .known = known,
                            .hides_most = true,
                            .zones = kLines},
                                       6)) {
    const Proof proof = Solve(board.puzzle()).value();
    for (const Step& step : proof.steps) {
      if (step.rule == Level::kSingle) continue;
      EXPECT_TRUE(step.pattern == Pattern::kOneOne && !step.reduced) << Explain(step);
      ++pairs;
    }
  }
  EXPECT_GE(pairs, 12);
}

TEST(ClueOrders, LessonsShowTheirClueAndNothingHarder) {
  for (const Pattern pattern : {Pattern::kHidden, Pattern::kZone}) {
    for (const Board& board : ClueBoards({.size = {7, 7}, .mines = 8, .pattern = pattern}, 6)) {
      EXPECT_EQ(board.level, Level::kSingle);
      EXPECT_EQ(board.extra.hidden.empty(), pattern == Pattern::kZone);
      EXPECT_EQ(board.extra.zones.empty(), pattern == Pattern::kHidden);
    }
  }
}

TEST(ClueOrders, KeepWhatATemplateDraws) {
  const auto top = [](const char* row) { return Mines({row}).Mask(); };
  const Zone red = {ZoneKind::kColour, "red", {At("G1"), At("H1"), At("A8"), At("H8")}};
  const Order order{.size = {8, 8},
                    .mines = 12,
                    .drawn_mines = top("...*...."),
                    .drawn_safe = top("***....."),
                    .drawn_given = top("*.*....."),
                    .drawn_hidden = top(".**....."),
                    .drawn_zones = {red}};
  for (const Board& board : ClueBoards(order, 6)) {
    EXPECT_TRUE(board.mines.Contains(At("D1")));
    EXPECT_EQ(board.extra.given, order.drawn_given);
    EXPECT_EQ(board.extra.hidden, order.drawn_hidden);
    ASSERT_EQ(board.extra.zones.size(), 1);
    EXPECT_EQ(board.extra.zones[0].cells, red.cells);
  }
}

TEST(ClueOrders, ThatCannotBeMetEndWithoutADeadlineAndSayWhy) {
  const auto refusal = [](Order order) {
    order.size = {6, 6};
    order.mines = 9;
    return Generate(order, "clues").status();
  };
  const auto has_none = [](const char* words) {
    return Fails(absl::StatusCode::kFailedPrecondition, words);
  };
  EXPECT_THAT(refusal({.hidden = {{1'000'000}, {1'000'000}}}), has_none("must show a number"));
  EXPECT_THAT(refusal({.hidden = {{900'000}, {1'000'000}}}), has_none("hid"));
  EXPECT_THAT(refusal({.given = {{28, 30}}}), has_none("only 27 safe cells"));
  EXPECT_THAT(refusal({.chain_stalls = {2, 9}, .paper = true}), has_none("at most one chain"));
  EXPECT_THAT(refusal({.given = {{0, 0}}}), has_none("nothing opens"));
  EXPECT_THAT(refusal({.zones = {.rows = true}, .zone_count = {7, 9}}),
              has_none("at most 6 zones"));
  EXPECT_THAT(refusal({.zone_count = {3, 4}}), IsRefused("it needs zones"));
  EXPECT_THAT(refusal({.start = At("A1"), .paper = true}), IsRefused("take its place"));
  EXPECT_THAT(refusal({.hides_most = true, .paper = true}), IsRefused("only the given cells"));
  EXPECT_THAT(refusal({.method = Method::kDeferred, .hides_most = true}), IsRefused("classic"));
  EXPECT_THAT(refusal({.generator_version = 2, .hides_most = true}), IsRefused("version 3"));
}

TEST(ClueCodes, HoldAnyPuzzleAndFailTheirCheckIfALetterChanges) {
  std::mt19937 random(7);
  for (int i = 0; i < 500; ++i) {
    const Puzzle puzzle = i % 4 == 0 ? RandomZonedPuzzle(i, random) : RandomPuzzle(i, random);
    if (puzzle.extra.empty()) continue;
    std::string code =
        ShareCode({.mines = puzzle.mines, .start = puzzle.start, .extra = puzzle.extra});
    ASSERT_THAT(code, testing::StartsWith("ng3"));
    const Board board = ParseShareCode(code).value();
    ASSERT_EQ(board.mines, puzzle.mines);
    ASSERT_EQ(board.start, puzzle.start);
    ASSERT_EQ(board.extra, puzzle.extra);
    char& letter = code[4 + random() % (code.size() - 5)];
    letter = letter == '7' ? '3' : '7';
    ASSERT_FALSE(ParseShareCode(code).ok()) << code;
  }
}

}  // namespace
}  // namespace noguess

#include "noguess/generator/mend.h"

#include <random>
#include <set>

#include "noguess/generator/share_code.h"
#include "noguess/solver/solve.h"
#include "noguess/solver/verify.h"
#include "support/brute_clues.h"
#include "support/drawn.h"

namespace noguess {
namespace {

Board BoardOf(const Puzzle& puzzle) {
  return {.mines = puzzle.mines, .start = puzzle.start, .extra = puzzle.extra};
}

// The definition of a change, cell by cell.
Puzzle Changed(Puzzle puzzle, MendBy by, const std::vector<Cell>& changes) {
  const Size size = puzzle.mines.size();
  const bool on_paper = puzzle.is_on_paper();
  CellSet given(size, puzzle.extra.given), hidden(size, puzzle.extra.hidden);
  for (const Cell cell : changes) {
    if (by == MendBy::kGiving) {
      given.Insert(cell);
      if (on_paper) hidden.Erase(cell);
      if (puzzle.start) given.Insert(*std::exchange(puzzle.start, std::nullopt));
    } else if (puzzle.mines.Contains(cell)) {
      puzzle.mines.Erase(cell);
      if (on_paper) hidden.Insert(cell);
    } else {
      puzzle.mines.Insert(cell);
      hidden.Erase(cell);
    }
  }
  puzzle.extra.given = given.Mask();
  puzzle.extra.hidden = hidden.Mask();
  for (Zone& zone : puzzle.extra.zones) zone.mines = zone.CountIn(puzzle.mines);
  return puzzle;
}

// Every way to move or give so many.
std::vector<std::vector<Cell>> AllChanges(const Puzzle& puzzle, const Mending& mending, int steps) {
  const Size& size = puzzle.mines.size();
  CellSet free = ~CellSet(size, puzzle.extra.given);
  if (puzzle.start) free.Erase(*puzzle.start);
  if (puzzle.start && mending.by == MendBy::kMoving &&
      CountNeighboursIn(puzzle.mines, *puzzle.start) == 0)
    free -= CellSet::Around(size, *puzzle.start);
  for (const Cell cell : mending.keep) free.Erase(cell);
  std::vector<std::vector<Cell>> all = {{}};
  for (const CellSet& kind : {free - puzzle.mines, free & puzzle.mines}) {
    for (int step = 0; step < steps; ++step) {
      for (const std::vector<Cell>& some : std::exchange(all, {})) {
        for (const Cell cell : kind.Cells()) {
          if (step > 0 && size.IndexOf(cell) <= size.IndexOf(some.back())) continue;
          all.emplace_back(some).push_back(cell);
        }
      }
    }
    if (mending.by == MendBy::kGiving) break;
  }
  return all;
}

bool Meets(const Puzzle& puzzle, const Order& limits) {
  const absl::StatusOr<Verdict> verdict = Verify(puzzle);
  return verdict.ok() && verdict->level && limits.levels.Contains(*verdict->level) &&
         limits.difficulty.Contains(verdict->difficulty.value().score);
}

int CountResults(const Puzzle& puzzle, const Mending& mending, int steps) {
  return static_cast<int>(
      std::ranges::count_if(AllChanges(puzzle, mending, steps), [&](const auto& changes) {
        return Meets(Changed(puzzle, mending.by, changes), mending.limits);
      }));
}

// Returns the steps of the nearest result; -1 if there is none.
int ExpectNearest(const Puzzle& puzzle, const Mending& mending) {
  SCOPED_TRACE(ShareCode(BoardOf(puzzle)) +
               (mending.by == MendBy::kMoving ? " moving" : " giving"));
  const absl::StatusOr<std::vector<MendedBoard>> results = Mend(BoardOf(puzzle), mending);
  const int within_one = CountResults(puzzle, mending, 0) + CountResults(puzzle, mending, 1);
  if (!results.ok()) {
    EXPECT_TRUE(absl::IsFailedPrecondition(results.status())) << results.status();
    EXPECT_EQ(within_one, 0);
    return -1;
  }
  const auto steps_of = [&](const MendedBoard& result) {
    return static_cast<int>(result.changes.size()) / (mending.by == MendBy::kMoving ? 2 : 1);
  };
  std::set<std::string> codes;
  for (const MendedBoard& result : *results) {
    EXPECT_EQ(ShareCode(result.board),
              ShareCode(BoardOf(Changed(puzzle, mending.by, result.changes))));
    EXPECT_EQ(result.board.mines.Count(), puzzle.mines.Count());
    EXPECT_EQ(result.board.level, BruteLevel(result.board.puzzle()));
    EXPECT_TRUE(Meets(result.board.puzzle(), mending.limits));
    EXPECT_EQ(steps_of(result) <= 1, std::ssize(codes) < within_one);
    EXPECT_TRUE(codes.insert(ShareCode(result.board)).second);
    for (const Cell kept : mending.keep) EXPECT_EQ(std::ranges::count(result.changes, kept), 0);
  }
  const int steps = steps_of(results->front());
  EXPECT_TRUE(steps > 2 || results->front().proven_fewest);
  if (steps > 2 && results->front().proven_fewest && puzzle.extra.empty()) {
    EXPECT_EQ(CountResults(puzzle, mending, 2), 0);
  }
  return steps;
}

Mending MendingOf(int round, const Puzzle& puzzle, std::mt19937& random) {
  Mending mending{.by = random() % 3 == 0 ? MendBy::kGiving : MendBy::kMoving,
                  .count = round % 4 == 0 ? 3 : 1};
  const std::vector<Cell> cells = CellSet::All(puzzle.mines.size()).Cells();
  for (auto kept = random() % 4; kept > 0; --kept)
    mending.keep.push_back(cells[random() % cells.size()]);
  if (random() % 3 == 0) mending.limits.levels.max = kLevels.at(random() % 3);
  return mending;
}

TEST(Mend, TakesTheFewestChangesOnEveryGridFromAnyStart) {
  std::mt19937 random(45);
  std::vector<Size> sizes = OnEveryOtherGrid(5, 5);
  sizes.resize(2 * sizes.size(), Size{5, 5});
  std::array<int, 3> by_steps{};
  for (int round = 0; round < std::ssize(sizes); ++round) {
    const Size& size = sizes[round];
    const Cell start{1, 1};
    const int room = size.cell_count() - CellSet::Around(size, start).Count();
    Puzzle puzzle{RandomMines(size, std::min(3 + round % 4, room), start, random), start};
    if (round % 3 == 0) puzzle.start = (~puzzle.mines).Cells().back();
    Mending mending = MendingOf(round, puzzle, random);
    if (round % 7 == 0 && mending.limits.levels == kAnyLevel) mending.limits.difficulty = {4, 9};
    const int steps = ExpectNearest(puzzle, mending);
    if (steps >= 0) ++by_steps.at(std::min(steps, 2));
  }
  EXPECT_THAT(by_steps, testing::Each(testing::Ge(5)));
}

TEST(Mend, TakesTheFewestChangesWithEveryKindOfClue) {
  std::mt19937 random(46);
  int changed = 0;
  for (int round = 0; round < 120; ++round) {
    const Puzzle puzzle = RandomPuzzle(round, random);
    if (BoardOf(puzzle).has_way_in())
      changed += ExpectNearest(puzzle, MendingOf(round, puzzle, random)) > 0;
  }
  EXPECT_GT(changed, 25);
}

TEST(Mend, GivingKeepsAWholePictureAndNeedsEachCell) {
  const CellSet picture =
      Mines({"...........", ".***...***.", ".*.*...*.*.", ".***...***.", ".....*.....",
             "**.......**", ".*********.", ".*.*...*.*.", ".*********."});
  const MendedBoard result = Mend({picture}, {MendBy::kGiving}).value().front();
  EXPECT_EQ(result.board.mines, picture);
  EXPECT_EQ(result.board.kind, Kind::kGuessFree);
  for (const Cell cell : result.changes) {
    CellSet fewer(picture.size(), result.board.extra.given);
    fewer.Erase(cell);
    EXPECT_FALSE(Verify({picture, std::nullopt, {fewer.Mask()}}).value().level);
  }
}

TEST(Mend, ADenseBoardIsMendedToALesson) {
  std::mt19937 random(3);
  const Board board{RandomMines({9, 9}, 20, {4, 4}, random), Cell{4, 4}};
  Mending mending;
  mending.limits.pattern = Pattern::kOneTwoOne;
  const Board mended = Mend(board, mending).value().front().board;
  const Proof proof = Solve(mended.puzzle()).value();
  std::set<Pattern> patterns;
  for (const Step& step : proof.steps) {
    if (step.rule > Level::kSingle) patterns.insert(step.pattern);
  }
  EXPECT_THAT(patterns, testing::ElementsAre(Pattern::kOneTwoOne));
}

TEST(Mend, NamesTheCellsThatKeptOnesLeaveInDoubt) {
  const Board board{Mines({"*.*..", "..*..", ".....", "....."}), At("E4")};
  EXPECT_THAT(Mend(board, {MendBy::kGiving, {At("A1"), At("B1")}}).status(),
              Fails(absl::StatusCode::kFailedPrecondition, "A1 and B1 would need a guess"));
}

TEST(Mend, RefusesWhatMakesNoSense) {
  const Board board{Mines({"*..", "...", "..."}), At("C3")};
  EXPECT_THAT(Mend(board, {.keep = {At("D1")}}).status(), IsRefused("keep"));
  EXPECT_THAT(Mend(board, {.count = 101}).status(), IsRefused("count"));
  EXPECT_THAT(Mend(board, {.limits = {.times = 2}}).status(), IsRefused("needs a pattern"));
  EXPECT_THAT(Mend({Mines({"*.", ".."})}).status(), IsRefused("give a start"));
  EXPECT_THAT(Mend({CellSet({65, 2}), At("A1")}, {MendBy::kGiving}).status(),
              IsRefused("at most 64"));
}

}  // namespace
}  // namespace noguess

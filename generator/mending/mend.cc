#include "noguess/generator/mend.h"

#include <algorithm>

#include "noguess/generator/boards/appraise.h"
#include "noguess/generator/mending/descent.h"
#include "noguess/generator/mending/exact_search.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

// In Workbench::work. With ranges, a single step may have to be tried on every cell.
constexpr int64_t kWorkForOneStep = 100'000'000;
constexpr int64_t kWorkForDescents = 2'000'000;
constexpr int64_t kWorkForProof = 4'000'000;
constexpr int64_t kWorkForJams = 200'000'000;
constexpr Range<int> kJams = {3, 24};

absl::Status CheckMending(const Board& board, const Mending& mending) {
  const Size& size = board.mines.size();
  if (mending.count < 1 || mending.count > kMostMended)
    return Invalid("count", mending.count, " is out of range; it goes from 1 to ", kMostMended);
  for (const Cell cell : mending.keep) NOGUESS_TRY(CheckCell("keep", size, cell));
  if (mending.by == MendBy::kGiving && std::max(size.width, size.height) > kMaxGridSide)
    return Invalid("by", Reason::kSideOutOfRange, "with given cells, a side has at most ",
                   kMaxGridSide, " cells");
  if (const std::optional<Pattern> pattern = mending.limits.pattern) {
    if (kKindsOfClue.Has(*pattern))
      return Invalid("pattern", "mending adds no hidden numbers or zones");
    NOGUESS_TRY(CheckShowsOn(size, *pattern, "pattern"));
  }
  return CheckPuzzle(board.puzzle());
}

// With a start, if it has no way in and that can be the only one.
absl::StatusOr<Puzzle> PuzzleToMend(const Board& board, MendBy by, const Deadline& deadline) {
  Puzzle puzzle = board.puzzle();
  if (board.has_way_in()) return puzzle;
  if (board.extra.empty()) {
    NOGUESS_ASSIGN(const Examination found, Examine(board, /*all_openings=*/false, deadline));
    if (by == MendBy::kMoving || found.verdict.level) puzzle.start = found.start;
  }
  if (puzzle.start || by == MendBy::kGiving) return puzzle;
  return Invalid("board.start", Reason::kMissingField,
                 "the board has no opening to start from; give a start, or mend it by giving");
}

absl::Status CheckCanHelp(Workbench& bench) {
  const CellSet none(bench.mines().size());
  NOGUESS_ASSIGN(const CellSet stuck, bench.Stuck(none));
  return bench.ForEachKnot(none, stuck, [&](const CellSet& knot) -> absl::StatusOr<bool> {
    if (bench.free().Intersects(knot | bench.NearRemedies(none, knot)) || !bench.is_exact())
      return true;
    return Invalid("keep", Reason::kNoLayoutExists, NameCells(knot.Cells()),
                   " would need a guess, and every cell that could help is kept");
  });
}

// Finds sets of changes, the smallest first.
class Mender {
 public:
  Mender(Workbench& bench, int count) : bench_(bench), count_(count) {}

  absl::StatusOr<std::vector<CellSet>> Find() {
    NOGUESS_TRY(SearchBelow(2, bench_.has_ranges() ? kWorkForOneStep : INT64_MAX));
    if (std::ssize(found_) < count_) {
      NOGUESS_ASSIGN(std::vector<CellSet> further, Descents());
      const bool has_enough = std::ssize(further) >= count_;
      const int64_t most_work = bench_.work() + kWorkForProof * (has_enough ? 1 : 8);
      NOGUESS_TRY(
          SearchBelow(has_enough ? StepsIn(further.back()) : bench_.free().Count() + 1, most_work));
      found_.insert(found_.end(), further.begin(), further.end());
    }
    return Nearest(std::move(found_));
  }

  // Whether every smaller set has been tried.
  bool HasTriedAllBelow(const CellSet& changes) const {
    return bench_.is_exact() && StepsIn(changes) <= next_steps_;
  }

 private:
  int StepsIn(const CellSet& changes) const { return changes.Count() / (bench_.moves() ? 2 : 1); }

  absl::Status SearchBelow(int end, int64_t most_work) {
    for (; next_steps_ < end && std::ssize(found_) < count_; ++next_steps_) {
      std::vector<CellSet> more;
      NOGUESS_ASSIGN(const bool is_whole,
                     SearchExactly(bench_, next_steps_, count_, most_work, more));
      found_.insert(found_.end(), more.begin(), more.end());
      found_ = Nearest(std::move(found_));
      if (!is_whole) break;
    }
    return absl::OkStatus();
  }

  // With those that are found already.
  absl::StatusOr<std::vector<CellSet>> Descents() {
    RandomStream random(Sha256("noguess/mend"));
    std::vector<CellSet> all = found_;
    const int64_t began = bench_.work();
    for (int tries = 0, jams = 0; tries < 4 * count_ + kJams.max; ++tries) {
      const int64_t work = bench_.work() - began;
      if (std::ssize(all) >= count_ &&
          (work > kWorkForDescents || StepsIn(all.back()) <= next_steps_))
        break;
      if (jams >= (work > kWorkForJams || !all.empty() ? kJams.min : kJams.max)) break;
      NOGUESS_ASSIGN(std::optional<CellSet> changes, Descend(bench_, random));
      jams += changes ? 0 : 1;
      if (changes) all.push_back(*std::move(changes));
      all = Nearest(std::move(all));
    }
    return all;
  }

  // Of equally many changes, the nearer leaves more numbers as they were.
  std::vector<CellSet> Nearest(std::vector<CellSet> all) const {
    const std::array<CellSet, 4> numbers = CountAround(bench_.mines());
    std::ranges::stable_sort(all, {}, [&](const CellSet& changes) {
      const std::array<CellSet, 4> after = CountAround(bench_.MinesWith(changes));
      CellSet differing(changes.size());
      for (size_t digit = 0; digit < after.size(); ++digit)
        differing |= (after[digit] - numbers[digit]) | (numbers[digit] - after[digit]);
      return std::pair(changes.Count(), differing.Count());
    });
    std::vector<CellSet> nearest;
    for (CellSet& changes : all) {
      if (std::ssize(nearest) < count_ && std::ranges::count(nearest, changes) == 0)
        nearest.push_back(std::move(changes));
    }
    return nearest;
  }

  Workbench& bench_;
  int count_;
  std::vector<CellSet> found_;
  // All sets of fewer steps have been tried.
  int next_steps_ = 0;
};

absl::StatusOr<Board> SignOffMended(const Workbench& bench, const CellSet& changes,
                                    const Deadline& deadline) {
  const Puzzle puzzle = bench.PuzzleWith(changes);
  Board board{.mines = puzzle.mines,
              .start = puzzle.start,
              .generator_version = kNewestGeneratorVersion,
              .extra = puzzle.extra};
  NOGUESS_TRY(Appraise(board, deadline));
  NOGUESS_ASSIGN(const std::string missed, MissedLimit(board, bench.OrderFor(puzzle), deadline));
  if (missed.empty()) return board;
  return absl::InternalError("the prover finds that the mended board " + missed +
                             ", so it is withheld");
}

std::string WhatElseToTry(const Mending& mending, const Workbench& bench) {
  return absl::StrCat(
      "try ", bench.has_ranges() || mending.limits.levels != kAnyLevel ? "wider limits, or " : "",
      mending.keep.empty() ? "" : "to keep fewer cells, or ", "to mend it by ",
      bench.moves() ? "giving" : "moving");
}

}  // namespace

absl::StatusOr<std::vector<MendedBoard>> Mend(const Board& board, const Mending& mending,
                                              const Deadline& deadline) {
  NOGUESS_TRY(CheckMending(board, mending));
  NOGUESS_ASSIGN(Puzzle puzzle, PuzzleToMend(board, mending.by, deadline));
  Workbench bench(std::move(puzzle), mending, deadline);
  // As if cells were given, since then counting takes no start for granted.
  const Order order = bench.OrderFor({board.mines});
  NOGUESS_TRY(CheckLimits(order));
  if (bench.has_ranges()) NOGUESS_TRY(CheckLimitsFeasible(order));
  if (!mending.keep.empty()) NOGUESS_TRY(CheckCanHelp(bench));
  Mender mender(bench, mending.count);
  const absl::StatusOr<std::vector<CellSet>> found = mender.Find();
  if (absl::IsDeadlineExceeded(found.status()))
    return Reworded(found.status(), "the board was not mended in time; allow more, or " +
                                        WhatElseToTry(mending, bench));
  NOGUESS_TRY(found.status());
  if (found->empty())
    return Because(Reason::kOutOfReach, "no search has mended the board; ",
                   WhatElseToTry(mending, bench));
  std::vector<MendedBoard> results;
  for (const CellSet& changes : *found) {
    NOGUESS_ASSIGN(Board mended, SignOffMended(bench, changes, deadline));
    results.push_back(
        {std::move(mended), changes.Cells(),
         changes.Count() == found->front().Count() && mender.HasTriedAllBelow(changes)});
  }
  return results;
}

}  // namespace noguess

#include "noguess/generator/clues/clue_ways.h"

#include <algorithm>

#include "noguess/solver/prover/patterns.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::StatusOr<Faults> ClueWays::FaultsOf(const Draft& draft, const Deadline& deadline) {
  ClueSieve& sieve = tracer_.sieve();
  FaultSum all(syllabus_);
  for (sieve.Begin(draft, draft.open); sieve.safe_left() > 0 && sieve.mines_left() > 0;
       sieve.Take(tracer_.found())) {
    NOGUESS_ASSIGN(const bool leads_on, List(draft, deadline));
    all.Add(leads_on ? Faults::Of(ways_, syllabus_) : Faults{Faults::kWorst, Faults::kWorst});
    if (!leads_on) break;
  }
  return Faults{all.to_allowed(), all.to_lesson()};
}

absl::StatusOr<bool> ClueWays::AllFollow(const Draft& draft, const Deadline& deadline) {
  ClueSieve& sieve = tracer_.sieve();
  const auto after_singles = [&](const CellSet& cells) {
    sieve.Begin(draft, cells);
    return sieve.decided();
  };
  const auto ways_from = [&](const CellSet& decided) -> absl::StatusOr<std::span<const Way>> {
    sieve.Begin(draft, decided);
    NOGUESS_ASSIGN(const bool leads_on, List(draft, deadline));
    if (!leads_on) ways_ = {{.look = {Pattern::kChain}, .is_clear = false}};
    return ways_;
  };
  return AllWaysFollow(syllabus_, draft.mines, draft.open, after_singles, ways_from);
}

absl::StatusOr<bool> ClueWays::List(const Draft& draft, const Deadline& deadline) {
  std::vector<ClueSieve::Found> sums;
  NOGUESS_ASSIGN(const std::optional<ScoredStall> stall,
                 tracer_.FindStall(draft, highest_, ClueTracer::Logic::kSums, deadline,
                                   [&](ClueSieve::Found sum) { sums.push_back(std::move(sum)); }));
  if (!stall) return false;
  ways_.clear();
  for (ClueSieve::Found& sum : sums) {
    Pattern pattern = stall->level == Level::kChain ? Pattern::kChain : Pattern::kMineCount;
    if (stall->level == Level::kPair) {
      if (!sum.cites_zone) continue;
      const bool decides_both =
          sum.cells.Intersects(draft.mines) && !draft.mines.Includes(sum.cells);
      pattern = PatternOfPair(sum.supplied, sum.needed, decides_both);
    }
    const bool reduced = sum.reduced && stall->level != Level::kCount;
    ways_.push_back({.look = {pattern, Shape::kNone, reduced},
                     .reduced_numbers = reduced ? 1 : 0,
                     .cells = std::move(sum.cells),
                     .is_apart = stall->level == Level::kPair});
  }
  if (stall->level != Level::kPair) return true;
  // Numbers can also make lines and shapes.
  StallClues numbers(draft.mines, tracer_.sieve().decided());
  numbers.LeaveOut(draft.hidden);
  AddPairWays(draft.mines, numbers, tracer_.found(), ways_);
  return true;
}

}  // namespace noguess

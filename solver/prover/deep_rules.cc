#include "noguess/solver/prover/deep_rules.h"

#include "noguess/solver/prover/sum_finder.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::StatusOr<std::optional<int>> DeepRules::Apply(Level level, const Position& position,
                                                    Facts& facts, const Deadline& deadline) {
  const Clues clues(position);
  const CellSet undecided = Undecided(position, facts);
  const std::vector<ClueId> ids = clues.Touching(undecided);
  const Clue total = clues.Total(undecided, facts.mines);
  int sum_size = 0;
  if (!clues.zones().empty()) {
    const auto add = [&](const Sum& sum) { sum.AddTo(facts); };
    NOGUESS_ASSIGN(sum_size, FindSmallestSums(clues.Live(undecided, facts.mines),
                                              level == Level::kCount ? &total : nullptr,
                                              kLongestSum, add, deadline));
  }
  if (sum_size == 0) {
    NOGUESS_ASSIGN(const bool fits, reasoner_.Apply(level, clues, ids, facts, deadline));
    if (!fits) return absl::InternalError("the prover found no layout for a real game");
  }
  const CellSet found = undecided & (facts.safe | facts.mines);
  if (found.Empty()) return std::nullopt;
  if (level == Level::kCount && total.need == 0) return 0;
  if (clues.zones().empty())
    return scorer_.DeepCost(level, position, undecided, found, facts.mines);
  return CostWithZones(level, sum_size, static_cast<int>(ids.size()), found.Count());
}

int DeepRules::CostWithZones(Level level, int sum_size, int live_clues, int cells) {
  if (level == Level::kCount) return StallScorer::CountCost(live_clues, cells);
  return StallCost(sum_size == 0 ? kLongestSum + 1 : sum_size, cells);
}

}  // namespace noguess

#include "noguess/solver/difficulty.h"

#include <algorithm>

namespace noguess {

void Difficulty::Add(ScoredStall stall) {
  score += stall.cost;
  ++(stall.level == Level::kPair    ? pair_stalls
     : stall.level == Level::kChain ? chain_stalls
                                    : count_stalls);
}

Pace PaceOf(std::span<const ScoredStall> stalls, const Difficulty& difficulty) {
  int open = difficulty.opened_cells;
  Pace pace{.warm_up = (stalls.empty() ? difficulty.safe_cells : stalls.front().open_cells) - open};
  int highest_cost = 0;
  for (const ScoredStall& stall : stalls) {
    pace.longest_easy_run = std::max(pace.longest_easy_run, stall.open_cells - open);
    open = stall.open_cells;
    if (stall.cost > highest_cost) pace.peak = open;
    highest_cost = std::max(highest_cost, stall.cost);
  }
  pace.longest_easy_run = std::max(pace.longest_easy_run, difficulty.safe_cells - open);
  return pace;
}

}  // namespace noguess

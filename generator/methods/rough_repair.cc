// Wherever logic stops, deal the block round that cell again.

#include <algorithm>

#include "noguess/generator/methods/methods.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr int kRoughRounds = 100;
constexpr int kBlockReach = 2;

// Keeps the number of mines in the block, so that no part of the board gets emptier or fuller.
void DealAgain(Search& search, Cell center, CellSet& mines, CellSet& dealt) {
  std::vector<Cell> block;
  int count = 0;
  for (int y = center.y - kBlockReach; y <= center.y + kBlockReach; ++y) {
    for (int x = center.x - kBlockReach; x <= center.x + kBlockReach; ++x) {
      const Cell cell{x, y};
      if (!search.order.size.Contains(cell) || search.fixed.Contains(cell)) continue;
      block.push_back(cell);
      count += mines.Contains(cell) ? 1 : 0;
      mines.Erase(cell);
      dealt.Insert(cell);
    }
  }
  while (count > 0) {
    const Cell cell = block[search.random.Below(static_cast<int>(block.size()))];
    count -= mines.Contains(cell) ? 0 : 1;
    mines.Insert(cell);
  }
}

}  // namespace

absl::StatusOr<std::optional<CellSet>> RepairRoughly(Search& search, int mine_count) {
  CellSet mines = search.dealer.Deal(mine_count, search.fixed, search.random);
  for (int round = 0; round < kRoughRounds; ++round) {
    NOGUESS_TRY(search.Tick());
    NOGUESS_ASSIGN(const CellSet unreached,
                   search.sieve.Unreached(mines, search.start, search.deadline));
    if (unreached.Empty()) return mines;
    const CellSet edge = unreached & Neighbourhood(~(unreached | mines));
    CellSet dealt(search.order.size);
    for (const Cell cell : (edge.Empty() ? unreached : edge).Cells()) {
      if (!dealt.Contains(cell)) DealAgain(search, cell, mines, dealt);
    }
  }
  return std::nullopt;
}

}  // namespace noguess

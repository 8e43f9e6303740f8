#include "noguess/generator/methods/mixer.h"

#include <algorithm>
#include <vector>

#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// Swaps a random one of `cells`, from `place` on, into that place.
Cell DrawInto(int place, std::vector<Cell>& cells, RandomStream& random) {
  std::swap(cells[place], cells[place + random.Below(static_cast<int>(cells.size()) - place)]);
  return cells[place];
}

}  // namespace

absl::StatusOr<int> OfferMines(Search& search, MoveJudge& judge, const CellSet& cells, int wanted) {
  std::vector<Cell> safe = (cells - judge.mines()).Cells();
  int added = 0;
  for (int place = 0; place < std::ssize(safe) && added < wanted; ++place) {
    NOGUESS_TRY(search.Tick());
    const Cell to = DrawInto(place, safe, search.random);
    NOGUESS_ASSIGN(const bool kept, judge.TryMove(std::nullopt, to, search.deadline));
    added += kept ? 1 : 0;
  }
  return added;
}

absl::Status Sweep(Search& search, MoveJudge& judge, const CellSet& cells) {
  std::vector<Cell> mines = (cells & judge.mines()).Cells();
  std::vector<Cell> safe = (cells - judge.mines()).Cells();
  for (int place = 0; place < std::min(std::ssize(mines), std::ssize(safe)); ++place) {
    NOGUESS_TRY(search.Tick());
    const Cell from = DrawInto(place, mines, search.random);
    const Cell to = DrawInto(place, safe, search.random);
    NOGUESS_TRY(judge.TryMove(from, to, search.deadline).status());
  }
  return absl::OkStatus();
}

}  // namespace noguess

#include "noguess/solver/analysis/choose_guess.h"

#include "noguess/solver/prover/endgame.h"
#include "noguess/solver/prover/look_ahead.h"
#include "noguess/solver/prover/regions.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

struct Searched {
  // A guess that no other beats, from any region that was searched to its end.
  std::optional<Cell> cell;
  // Set if all were.
  std::optional<double> win_chance = 1;
};

absl::StatusOr<Searched> SearchRegions(const Chances& chances, const Deadline& deadline) {
  NOGUESS_ASSIGN(const Regions regions, ListRegions(chances, deadline));
  Searched searched;
  if (!regions.cover_all) searched.win_chance.reset();
  int64_t budget = kEndgameWork;
  for (const Region& region : regions.listed) {
    NOGUESS_ASSIGN(const std::optional<Endgame> solved, SolveEndgame(region, budget, deadline));
    if (!solved) {
      searched.win_chance.reset();
      continue;
    }
    if (searched.win_chance)
      *searched.win_chance *= solved->wins / static_cast<double>(region.layouts.size());
    if (!searched.cell || chances.MineAt(solved->cell) < chances.MineAt(*searched.cell) - kRounding)
      searched.cell = solved->cell;
  }
  return searched;
}

}  // namespace

absl::StatusOr<BestGuess> ChooseGuess(const Chances& chances,
                                      std::span<const std::vector<Cell>> fifty_fifties,
                                      const Deadline& deadline) {
  if (!chances.position().zones().empty() || !chances.position().hidden().Empty()) {
    return Invalid("best", "the best guess cannot be found with hidden numbers or zones, since it ",
                   "rests on what each cell will show; ask for the odds alone");
  }
  NOGUESS_ASSIGN(const Searched searched, SearchRegions(chances, deadline));
  const auto guess_at = [&](Cell cell) {
    return BestGuess{cell, chances.MineAt(cell), searched.win_chance};
  };
  if (searched.cell) return guess_at(*searched.cell);
  // A true 50/50 costs the same whenever it is taken, and tells the most at once.
  if (!fifty_fifties.empty()) return guess_at(fifty_fifties.front().front());
  NOGUESS_ASSIGN(const Cell cell, LookAhead(chances, deadline));
  return guess_at(cell);
}

}  // namespace noguess

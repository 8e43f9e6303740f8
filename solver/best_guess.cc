#include "noguess/solver/best_guess.h"

#include "noguess/solver/deduce.h"
#include "noguess/solver/prover/endgame.h"
#include "noguess/solver/prover/fifty_fifties.h"
#include "noguess/solver/prover/look_ahead.h"
#include "noguess/solver/prover/regions.h"
#include "noguess/solver/status_macros.h"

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

// A true 50/50 costs the same whenever it is taken, and tells the most at once.
absl::StatusOr<Cell> GuessWithoutSearch(Chances& chances, const Deadline& deadline) {
  NOGUESS_ASSIGN(const auto fifty_fifties, FindFiftyFifties(chances));
  if (!fifty_fifties.empty()) return fifty_fifties.front().front();
  return LookAhead(chances, deadline);
}

}  // namespace

absl::StatusOr<std::optional<BestGuess>> FindBestGuess(const Position& position,
                                                       const Deadline& deadline) {
  NOGUESS_ASSIGN(Facts facts, Deduce(position, deadline));
  if (!facts.safe.Empty() || position.won()) return std::nullopt;
  NOGUESS_ASSIGN(Chances chances, Chances::Count(position, std::move(facts), deadline));
  NOGUESS_ASSIGN(const Searched searched, SearchRegions(chances, deadline));
  NOGUESS_ASSIGN(const Cell cell,
                 searched.cell ? *searched.cell : GuessWithoutSearch(chances, deadline));
  return BestGuess{cell, chances.MineAt(cell), searched.win_chance};
}

}  // namespace noguess

#include "noguess/solver/prover/onlooker.h"

#include "noguess/solver/status/status_macros.h"

namespace noguess {

Onlooker::Onlooker(const Position& position, std::optional<Cell> start)
    : position_(position),
      told_(position.size()),
      reasoner_(position.size()),
      singles_(position.size()),
      facts_(position.size()) {
  if (start) told_.Insert(*start);
}

void Onlooker::ApplySingles() {
  const CellSet covered = ~position_.open();
  CellSet numbers;
  position_.FindShowing(CountAround(covered), numbers);
  singles_.mines = Neighbourhood(numbers) & covered;
  position_.FindShowing(CountAround(singles_.mines), numbers);
  singles_.safe = (Neighbourhood(numbers) & covered) - singles_.mines;
  facts_.mines |= singles_.mines;
  facts_.safe |= singles_.safe;
}

bool Onlooker::SinglesOfferACell() {
  if (position_.open().Includes(singles_.safe)) ApplySingles();
  return !position_.open().Includes(singles_.safe);
}

absl::StatusOr<bool> Onlooker::ProvesSafe(const CellSet& cells, const Deadline& deadline) {
  const CellSet untold = cells - told_;
  if (!facts_.safe.Includes(untold)) ApplySingles();
  for (const Level level : {Level::kChain, Level::kCount}) {
    if (facts_.safe.Includes(untold)) break;
    const std::vector<ClueId> clues = Clues(position_).Touching(Undecided(position_, facts_));
    NOGUESS_TRY(reasoner_.Apply(level, position_, clues, facts_, deadline).status());
  }
  return facts_.safe.Includes(untold);
}

}  // namespace noguess

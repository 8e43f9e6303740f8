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

void Onlooker::AddCovered(const Zone& zone, CellSet& cells) const {
  for (const Cell cell : zone.cells) {
    if (!position_.open().Contains(cell)) cells.Insert(cell);
  }
}

void Onlooker::ApplySingles() {
  const CellSet covered = ~position_.open();
  CellSet numbers;
  position_.FindShowing(CountAround(covered), numbers);
  singles_.mines = Neighbourhood(numbers) & covered;
  for (const Zone& zone : position_.zones()) {
    if (zone.CountIn(covered) == zone.mines) AddCovered(zone, singles_.mines);
  }
  position_.FindShowing(CountAround(singles_.mines), numbers);
  singles_.safe = Neighbourhood(numbers) & covered;
  for (const Zone& zone : position_.zones()) {
    if (zone.CountIn(singles_.mines) == zone.mines) AddCovered(zone, singles_.safe);
  }
  singles_.safe -= singles_.mines;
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
  const auto live = [&] { return Clues(position_).Touching(Undecided(position_, facts_)); };
  if (!position_.zones().empty() && !facts_.safe.Includes(untold))
    NOGUESS_TRY(reasoner_.ApplySums(Level::kCount, position_, live(), facts_, deadline).status());
  for (const Level level : {Level::kChain, Level::kCount}) {
    if (facts_.safe.Includes(untold)) break;
    NOGUESS_TRY(reasoner_.Apply(level, position_, live(), facts_, deadline).status());
  }
  return facts_.safe.Includes(untold);
}

}  // namespace noguess

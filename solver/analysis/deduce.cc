#include "noguess/solver/deduce.h"

#include "noguess/solver/prover/reasoner.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

std::vector<ClueId> AllClues(const Position& position) {
  return Clues(position).Touching(CellSet::All(position.size()));
}

absl::Status ConflictError(Reasoner& reasoner, const Position& position, const Deadline& deadline) {
  const auto conflict = [&](std::span<const ClueId> some) -> absl::StatusOr<bool> {
    Facts facts(position.size());
    const absl::StatusOr<bool> fits =
        reasoner.Apply(Level::kChain, position, some, facts, deadline);
    // Without some clues the rest can be too tangled to count; those clues then stay.
    if (!IsTooTangled(fits.status())) NOGUESS_TRY(fits.status());
    return fits.ok() && !*fits;
  };
  NOGUESS_ASSIGN(const std::vector<ClueId> ids, ShrinkToMinimal(AllClues(position), conflict));
  std::vector<std::string> names;
  names.reserve(ids.size());
  for (const ClueId id : ids) {
    names.push_back(
        id.is_zone() ? position.zones()[id.zone()].Label()
                     : NameNumber(position.open().CellAt(id.slot()), position.NumberAt(id.slot())));
  }
  return Invalid("position", Reason::kNumbersConflict, "no layout fits; ", JoinWords(names),
                 names.size() > 1        ? " contradict each other"
                 : ids.front().is_zone() ? " has too few covered cells"
                                         : " touches too few covered cells");
}

absl::StatusOr<Facts> DeduceFromClues(Reasoner& reasoner, const Position& position,
                                      const Deadline& deadline) {
  Facts facts(position.size());
  NOGUESS_ASSIGN(const bool fits,
                 reasoner.Apply(Level::kChain, position, AllClues(position), facts, deadline));
  if (!fits) return ConflictError(reasoner, position, deadline);
  return facts;
}

}  // namespace

absl::StatusOr<Facts> Deduce(const Position& position, const Deadline& deadline) {
  Reasoner reasoner(position.size());
  NOGUESS_ASSIGN(Facts facts, DeduceFromClues(reasoner, position, deadline));
  // Zones may have left no diagram to go on from.
  NOGUESS_ASSIGN(const bool fits, position.zones().empty()
                                      ? reasoner.ApplyTotal(facts, deadline)
                                      : reasoner.Apply(Level::kCount, position, AllClues(position),
                                                       facts, deadline));
  if (fits) return facts;
  return Invalid("mine_count", Reason::kTotalConflicts,
                 "the numbers agree with each other, but no layout fits them with a total of ",
                 Plural(position.mine_count(), "mine"));
}

absl::StatusOr<Facts> DeduceWithoutTotal(const Position& position, const Deadline& deadline) {
  Reasoner reasoner(position.size());
  return DeduceFromClues(reasoner, position, deadline);
}

}  // namespace noguess

#include "noguess/solver/deduce.h"

#include "noguess/solver/prover/reasoner.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

absl::Status ConflictError(Reasoner& reasoner, const Position& position, const Deadline& deadline) {
  const auto conflict = [&](std::span<const ClueId> numbers) -> absl::StatusOr<bool> {
    Facts facts(position.size());
    const absl::StatusOr<bool> fits = reasoner.ApplyClues(position, numbers, facts, deadline);
    // Without some numbers the rest can be too tangled to count; those numbers then stay.
    if (!IsTooTangled(fits.status())) NOGUESS_TRY(fits.status());
    return fits.ok() && !*fits;
  };
  NOGUESS_ASSIGN(const std::vector<ClueId> ids, ShrinkToMinimal(IdsOf(position.open()), conflict));
  std::vector<std::string> numbers;
  numbers.reserve(ids.size());
  for (const ClueId id : ids)
    numbers.push_back(NameNumber(position.open().CellAt(id.slot()), position.NumberAt(id.slot())));
  return Invalid("position", Reason::kNumbersConflict, "no layout fits; ", JoinWords(numbers),
                 numbers.size() == 1 ? " touches too few covered cells" : " contradict each other");
}

absl::StatusOr<Facts> DeduceFromNumbers(Reasoner& reasoner, const Position& position,
                                        const Deadline& deadline) {
  Facts facts(position.size());
  NOGUESS_ASSIGN(const bool fits,
                 reasoner.ApplyClues(position, IdsOf(position.open()), facts, deadline));
  if (!fits) return ConflictError(reasoner, position, deadline);
  return facts;
}

}  // namespace

absl::StatusOr<Facts> Deduce(const Position& position, const Deadline& deadline) {
  Reasoner reasoner(position.size());
  NOGUESS_ASSIGN(Facts facts, DeduceFromNumbers(reasoner, position, deadline));
  NOGUESS_ASSIGN(const bool fits, reasoner.ApplyTotal(facts, deadline));
  if (fits) return facts;
  return Invalid("mine_count", Reason::kTotalConflicts,
                 "the numbers agree with each other, but no layout fits them with a total of ",
                 Plural(position.mine_count(), "mine"));
}

absl::StatusOr<Facts> DeduceWithoutTotal(const Position& position, const Deadline& deadline) {
  Reasoner reasoner(position.size());
  return DeduceFromNumbers(reasoner, position, deadline);
}

}  // namespace noguess

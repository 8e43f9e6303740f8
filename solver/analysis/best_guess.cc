#include "noguess/solver/best_guess.h"

#include "noguess/solver/analysis/choose_guess.h"
#include "noguess/solver/deduce.h"
#include "noguess/solver/prover/fifty_fifties.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::StatusOr<std::optional<BestGuess>> FindBestGuess(const Position& position,
                                                       const Deadline& deadline) {
  NOGUESS_ASSIGN(Facts facts, Deduce(position, deadline));
  if (!facts.safe.Empty() || position.won()) return std::nullopt;
  NOGUESS_ASSIGN(Chances chances, Chances::Count(position, std::move(facts), deadline));
  NOGUESS_ASSIGN(const auto fifty_fifties, FindFiftyFifties(chances));
  return ChooseGuess(chances, fifty_fifties, deadline);
}

}  // namespace noguess

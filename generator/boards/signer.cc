#include "noguess/generator/boards/signer.h"

#include "noguess/generator/boards/appraise.h"
#include "noguess/generator/versions/table.h"
#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

Signer::Signer(const Order& order)
    : order_(order),
      version_(VersionOf(order.generator_version)),
      prover_(order.size, ActiveKernels().prover) {}

absl::StatusOr<Board> Signer::SignOff(Layout layout, const Deadline& deadline) {
  Game game(layout.mines);
  NOGUESS_ASSIGN(const std::optional<Level> level,
                 version_.states_difficulty
                     ? prover_.PlayAndScore(game, layout.start, deadline, stalls_)
                     : prover_.Play(game, layout.start, deadline));
  const Metrics metrics = Measure(layout.mines);
  Board board{.mines = std::move(layout.mines),
              .start = layout.start,
              .kind = order_.classic() ? Kind::kClassic : Kind::kGuessFree,
              .level = level,
              .metrics = metrics,
              .method = layout.method,
              .generator_version = order_.generator_version};
  if (level && version_.states_difficulty) {
    Difficulty& difficulty = board.difficulty.emplace(BeforeAnyStall(board.mines, layout.start));
    for (const ScoredStall stall : stalls_) difficulty.Add(stall);
    if (version_.states_pace) board.pace = PaceOf(stalls_, difficulty);
  }
  bool agree = order_.classic() || (level && level == layout.level);
  agree &= !layout.difficulty || layout.difficulty == board.difficulty;
  agree &= !layout.pace || layout.pace == board.pace;
  if (agree && (order_.pattern || order_.known)) {
    NOGUESS_ASSIGN(agree, Follows(board, Syllabus(order_), deadline));
  }
  if (!agree)
    return absl::InternalError("the prover disagrees with the sieve, so the board is withheld");
  return board;
}

}  // namespace noguess

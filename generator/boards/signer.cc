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

absl::Status Signer::Prove(Board& board, const Deadline& deadline) {
  if (!board.start || !board.extra.empty()) return Appraise(board, deadline);
  Game game(board.mines);
  NOGUESS_ASSIGN(board.level, version_.states_difficulty
                                  ? prover_.PlayAndScore(game, *board.start, deadline, stalls_)
                                  : prover_.Play(game, *board.start, deadline));
  board.metrics = Measure(board.mines);
  if (!board.level || !version_.states_difficulty) return absl::OkStatus();
  Difficulty& difficulty = board.difficulty.emplace(BeforeAnyStall(board.mines, *board.start));
  for (const ScoredStall stall : stalls_) difficulty.Add(stall);
  if (version_.states_pace) board.pace = PaceOf(stalls_, difficulty);
  return absl::OkStatus();
}

absl::StatusOr<Board> Signer::SignOff(Layout layout, const Deadline& deadline) {
  Board board{.mines = std::move(layout.mines),
              .start = layout.start,
              .kind = order_.classic() ? Kind::kClassic : Kind::kGuessFree,
              .method = layout.method,
              .generator_version = order_.generator_version,
              .extra = std::move(layout.extra)};
  NOGUESS_TRY(Prove(board, deadline));
  const std::optional<Level> level = board.level;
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

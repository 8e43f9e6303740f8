#include "noguess/generator/boards/paper.h"

#include <algorithm>

#include "noguess/generator/boards/appraise.h"
#include "noguess/generator/generator.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::StatusOr<Board> OnPaper(Board board, const Deadline& deadline) {
  // Longer sums are slow to find on a larger board, for the generator and for a reader.
  constexpr int kLargestWithChains = 480;
  if (board.puzzle().is_on_paper()) {
    board.generator_version = kNewestGeneratorVersion;
    NOGUESS_TRY(Appraise(board, deadline));
    if (!board.level) return Invalid("board", Reason::kNotGuessFree, "it needs a guess");
    return board;
  }
  const Size& size = board.mines.size();
  NOGUESS_TRY(CheckSize(size, kMaxGridSide));
  const Level highest = std::min(board.level.value_or(Level::kPair),
                                 size.area() > kLargestWithChains ? Level::kPair : Level::kCount);
  const Order order{.size = size,
                    .mines = board.mines.Count(),
                    .levels = {Level::kSingle, highest},
                    .drawn_mines = board.mines.Mask(),
                    .drawn_safe = (~board.mines).Mask(),
                    .paper = true};
  return Generate(order, "paper", deadline);
}

}  // namespace noguess

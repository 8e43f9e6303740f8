// The methods that change a winning layout one mine at a time. A move is as likely as its reverse,
// so many moves tend to make every passing layout equally likely.

#include "noguess/generator/methods/methods.h"
#include "noguess/solver/sieve/move_judge.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// Carving starts much further from a fair board than filling does.
constexpr int kMovesPerMineAfterCarving = 32;
constexpr int kJamTries = 2000;

absl::Status Stir(Search& search, MoveJudge& judge, int moves) {
  for (int i = 0; i < moves; ++i) {
    NOGUESS_TRY(search.Tick());
    const std::optional<MineMove> move = DrawMove(search, judge.mines());
    if (move) NOGUESS_TRY(judge.TryMove(move->from, move->to, search.deadline).status());
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::optional<CellSet>> AdjustAndStir(Search& search, CellSet winning,
                                                     int moves_per_mine) {
  int missing = search.order.mines - winning.Count();
  MoveJudge judge(search.sieve, std::move(winning), search.start);
  const CellSet& mines = judge.mines();
  for (int failures = 0; missing != 0;) {
    NOGUESS_TRY(search.Tick());
    const bool adding = missing > 0;
    const Cell cell = search.dealer.Pick(
        adding ? ~(mines | search.fixed) : Neighbourhood(~mines) & mines, search.random);
    NOGUESS_ASSIGN(const bool kept, adding ? judge.TryMove(std::nullopt, cell, search.deadline)
                                           : judge.TryMove(cell, std::nullopt, search.deadline));
    if (kept) {
      missing += adding ? -1 : 1;
      failures = 0;
    } else {
      if (++failures == kJamTries) return std::nullopt;
      NOGUESS_TRY(Stir(search, judge, 1));
    }
  }
  NOGUESS_TRY(Stir(search, judge, StirringMoves(search, moves_per_mine)));
  return mines;
}

absl::StatusOr<std::optional<CellSet>> CarveAndStir(Search& search) {
  return AdjustAndStir(search, ~search.fixed, kMovesPerMineAfterCarving);
}

}  // namespace noguess

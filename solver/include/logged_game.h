#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/solver/deadline.h"
#include "noguess/solver/replay.h"

namespace noguess {

// In a strict game, a move that would open a cell which is not proven safe is refused. Only where
// no cell is safe may the player guess.
enum class Strictness : uint8_t { kFree, kStrict };

// A Game that keeps its moves with their times, for ReplayMoves.
class LoggedGame {
 public:
  // `start`, if given, is a safe cell of the board that the player is told of.
  LoggedGame(const CellSet& mines, std::optional<Cell> start,
             Strictness strictness = Strictness::kFree);
  // It must pass CheckPuzzle.
  explicit LoggedGame(const Puzzle& puzzle, Strictness strictness = Strictness::kFree);
  LoggedGame(LoggedGame&& other) noexcept;
  LoggedGame& operator=(LoggedGame&& other) noexcept;
  ~LoggedGame();

  // False if a strict game refuses it. A move without a time is timed by the steady clock, which
  // goes on from the move before. After the end of the game, a move changes nothing.
  // An error changes nothing either: INVALID_ARGUMENT for a move off the board or a time that runs
  // backwards, and in a strict game those of Deduce.
  absl::StatusOr<bool> Play(Move move, const Deadline& deadline = {});

  const Game& game() const;
  // Up to the end of the game, without those that were refused.
  const std::vector<Move>& moves() const { return moves_; }
  int refusals() const { return refusals_; }

 private:
  struct Table;

  int TimeAt(Deadline::Clock::time_point now) const;
  absl::StatusOr<bool> Allows(Move move, const Deadline& deadline);

  std::unique_ptr<Table> table_;
  std::vector<Move> moves_;
  Deadline::Clock::time_point first_move_;
  int refusals_ = 0;
};

}  // namespace noguess

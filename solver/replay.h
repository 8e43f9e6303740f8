#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/solver/deadline.h"
#include "noguess/solver/game.h"
#include "noguess/solver/sentence.h"

namespace noguess {

enum class Action : uint8_t { kOpen, kFlag, kChord };

struct Move {
  Action action = Action::kOpen;
  Cell cell;
};

// Its cell must be on the board.
void PlayMove(Game& game, Move move);

// A move that opened a cell which complete logic could not prove safe.
struct GuessedMove {
  // Counted from 0.
  int index = 0;
  // The chance that it would hit a mine.
  double risk = 0;
  // The cells that were provably safe at that moment: how many, and one near the move.
  int safe_cells = 0;
  std::optional<Cell> nearest_safe;
  // A cell that it opened and that was provably a mine, and why.
  std::optional<Cell> proven_mine;
  std::vector<Sentence> sentences;
};

struct Replay {
  Outcome outcome = Outcome::kUnfinished;
  // All moves, also those that changed nothing.
  int clicks = 0;
  int three_bv = 0;
  int three_bv_solved = 0;
  // 3BV solved per click.
  double efficiency = 0;
  std::vector<GuessedMove> guesses;
};

// Plays `moves` by the rules. `start`, if given, is a safe cell that the player was told of.
// INVALID_ARGUMENT for a move off the board or after the end of the game.
absl::StatusOr<Replay> ReplayMoves(const CellSet& mines, std::optional<Cell> start,
                                   std::span<const Move> moves, const Deadline& deadline = {},
                                   EarlyFlags early_flags = EarlyFlags::kIgnored);

}  // namespace noguess

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/solver/deadline.h"
#include "noguess/solver/game.h"
#include "noguess/solver/sentence.h"
#include "noguess/solver/step.h"

namespace noguess {

enum class Action : uint8_t { kOpen, kFlag, kChord };

struct Move {
  Action action = Action::kOpen;
  Cell cell;
  // Since the game's first move. All its moves have one or none does, but the first may leave out
  // its 0.
  std::optional<int> time_ms = std::nullopt;
};

// For both, its cell must be on the board.
void PlayMove(Game& game, Move move);
// The cells that it would open, but for those that a 0 opens.
CellSet TargetsOf(const Game& game, Move move);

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

// The next cell that was opened was provably safe, or only lucky, or a mine; or there was none.
enum class StallEnd : uint8_t { kSolved, kGuessed, kLost, kLeft };

// A position of a played game in which single numbers offered no safe cell.
struct PlayedStall {
  // The move that led to it, counted from 0.
  int move_index = 0;
  // The hardest step of the easiest way on, and a cell that this way proves safe. Neither is set if
  // every move was a guess.
  std::optional<Pattern> pattern;
  std::optional<Cell> safe_cell;
  // Until the next cell was opened, or else until the game was left.
  double seconds = 0;
  StallEnd end = StallEnd::kLeft;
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
  // Only if the moves have times.
  std::vector<PlayedStall> stalls;
};

// Plays `moves` by the rules. `start`, if given, is a safe cell that the player was told of, and
// `seconds` is how long the game took from its first open cell.
// INVALID_ARGUMENT for a move off the board or after the end of the game, and for a time that is
// missing, runs backwards or lies beyond `seconds`.
absl::StatusOr<Replay> ReplayMoves(const CellSet& mines, std::optional<Cell> start,
                                   std::span<const Move> moves, const Deadline& deadline = {},
                                   EarlyFlags early_flags = EarlyFlags::kIgnored,
                                   std::optional<double> seconds = std::nullopt);

// The same on any puzzle. Errors are also those of CheckPuzzle.
absl::StatusOr<Replay> ReplayMoves(const Puzzle& puzzle, std::span<const Move> moves,
                                   const Deadline& deadline = {},
                                   EarlyFlags early_flags = EarlyFlags::kIgnored,
                                   std::optional<double> seconds = std::nullopt);

// What a report on many games needs of each.
struct GameSummary {
  Outcome outcome = Outcome::kUnfinished;
  // As given, or else by the times of the moves.
  std::optional<double> seconds;
  // Also without times, but then their `seconds` are 0.
  std::vector<PlayedStall> stalls;
  bool has_times = false;
  // Of a lost game: the mine that ended it.
  std::optional<Cell> mine;
};

// As ReplayMoves, but faster, since it does not weigh the guesses.
absl::StatusOr<GameSummary> SummariseGame(const CellSet& mines, std::optional<Cell> start,
                                          std::span<const Move> moves, const Deadline& deadline,
                                          EarlyFlags early_flags, std::optional<double> seconds);
absl::StatusOr<GameSummary> SummariseGame(const Puzzle& puzzle, std::span<const Move> moves,
                                          const Deadline& deadline, EarlyFlags early_flags,
                                          std::optional<double> seconds);

}  // namespace noguess

#include "noguess/solver/logged_game.h"

#include <algorithm>
#include <limits>

#include "noguess/solver/prover/onlooker.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

// The onlooker points into the game, so neither may move.
struct LoggedGame::Table {
  explicit Table(const Puzzle& puzzle) : game(puzzle) {}

  Game game;
  std::optional<Onlooker> referee;
};

LoggedGame::LoggedGame(const CellSet& mines, std::optional<Cell> start, Strictness strictness)
    : LoggedGame(Puzzle{mines, start}, strictness) {}

LoggedGame::LoggedGame(const Puzzle& puzzle, Strictness strictness)
    : table_(std::make_unique<Table>(puzzle)) {
  if (strictness == Strictness::kStrict) table_->referee.emplace(game().position(), puzzle.start);
}

LoggedGame::LoggedGame(LoggedGame&& other) noexcept = default;
LoggedGame& LoggedGame::operator=(LoggedGame&& other) noexcept = default;
LoggedGame::~LoggedGame() = default;

const Game& LoggedGame::game() const { return table_->game; }

int LoggedGame::TimeAt(Deadline::Clock::time_point now) const {
  if (moves_.empty()) return 0;
  return static_cast<int>(std::min<int64_t>((now - first_move_) / std::chrono::milliseconds(1),
                                            std::numeric_limits<int>::max()));
}

absl::StatusOr<bool> LoggedGame::Allows(Move move, const Deadline& deadline) {
  std::optional<Onlooker>& referee = table_->referee;
  if (!referee) return true;
  NOGUESS_ASSIGN(const bool proven, referee->ProvesSafe(TargetsOf(game(), move), deadline));
  return proven || referee->safe().Empty();
}

absl::StatusOr<bool> LoggedGame::Play(Move move, const Deadline& deadline) {
  const Deadline::Clock::time_point now = Deadline::Clock::now();
  NOGUESS_TRY(CheckCell("cell", game().position().size(), move.cell));
  if (game().outcome() != Outcome::kUnfinished) return true;
  const int time_ms = move.time_ms.value_or(TimeAt(now));
  const int earliest = moves_.empty() ? 0 : moves_.back().time_ms.value_or(0);
  if (time_ms < earliest)
    return Invalid("time_ms", Reason::kTimesConflict, time_ms, " is earlier than ", earliest);
  NOGUESS_ASSIGN(const bool allowed, Allows(move, deadline));
  if (!allowed) {
    ++refusals_;
    return false;
  }
  if (move.time_ms || moves_.empty()) first_move_ = now - std::chrono::milliseconds(time_ms);
  moves_.push_back({move.action, move.cell, time_ms});
  PlayMove(table_->game, move);
  return true;
}

}  // namespace noguess

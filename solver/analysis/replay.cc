#include "noguess/solver/replay.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_cat.h"
#include "noguess/solver/metrics.h"
#include "noguess/solver/odds.h"
#include "noguess/solver/prover/onlooker.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/teacher.h"

namespace noguess {
namespace {

std::optional<Cell> Nearest(const Size& size, const std::vector<Cell>& cells, Cell to) {
  const auto distance = [&](Cell cell) { return size.Distance(cell, to); };
  if (cells.empty()) return std::nullopt;
  return *std::min_element(cells.begin(), cells.end(),
                           [&](Cell a, Cell b) { return distance(a) < distance(b); });
}

absl::Status ExplainMine(const Position& position, Cell mine, GuessedMove& guess,
                         const Deadline& deadline) {
  guess.proven_mine = mine;
  NOGUESS_ASSIGN(guess.sentences, Teacher(position).ReasonFor(mine, deadline));
  guess.sentences.insert(
      guess.sentences.begin(),
      {"replay.provenMine", {.cell = CellName(mine)}, {mine}, false, {{mine, Role::kMine}}});
  return absl::OkStatus();
}

bool HasTimes(std::span<const Move> moves) {
  return std::ranges::any_of(moves, [](const Move& move) { return move.time_ms.has_value(); });
}

// Plays a list of moves, and notes what is wanted of it.
class Replayer {
 public:
  struct Wanted {
    bool guesses;
    bool stalls;
  };

  Replayer(const Puzzle& puzzle, EarlyFlags early_flags, std::optional<double> seconds,
           const Deadline& deadline)
      : mines_(puzzle.mines),
        deadline_(deadline),
        game_(puzzle, early_flags),
        onlooker_(game_.position(), puzzle.start),
        summary_{.outcome = game_.outcome(), .seconds = seconds} {}

  absl::Status Play(std::span<const Move> moves, Wanted wanted) {
    summary_.has_times = HasTimes(moves);
    for (const Move& move : moves) {
      NOGUESS_TRY(deadline_.Checkpoint());
      NOGUESS_TRY(CheckPlace(move));
      if (summary_.has_times) NOGUESS_TRY(AdvanceClock(move.time_ms));
      const CellSet targets = TargetsOf(game_, move);
      const bool opens = !targets.Empty();
      if (opens && wanted.guesses) NOGUESS_TRY(NoteGuess(move, targets));
      if (opens && stalled_since_ms_) NOGUESS_TRY(EndStall(*stalled_since_ms_, targets));
      if (targets.Intersects(mines_)) summary_.mine = (targets & mines_).Cells().front();
      PlayMove(game_, move);
      has_opened_ |= opens;
      if (opens) summary_.outcome = game_.outcome();
      if (opens && wanted.stalls) NOGUESS_TRY(NoteStall());
      ++index_;
    }
    if (summary_.has_times) StopClock();
    return absl::OkStatus();
  }

  const Position& position() const { return game_.position(); }
  GameSummary& summary() { return summary_; }
  std::vector<GuessedMove>& guesses() { return guesses_; }

 private:
  std::string Field(const char* part = "") const {
    return absl::StrCat("moves[", index_, "]", part);
  }

  absl::Status CheckPlace(const Move& move) const {
    if (!mines_.size().Contains(move.cell)) return CheckCell(Field(), mines_.size(), move.cell);
    if (summary_.outcome == Outcome::kUnfinished) return absl::OkStatus();
    return Invalid(Field(), Reason::kGameAlreadyOver, "the game was already ",
                   summary_.outcome == Outcome::kWon ? "won" : "lost");
  }

  absl::Status AdvanceClock(std::optional<int> time_ms) {
    const auto refuse = [&](const auto&... words) {
      return Invalid(Field(".time_ms"), Reason::kTimesConflict, words...);
    };
    if (!time_ms && index_ > 0) return refuse("it is missing, but other moves have one");
    const int before = std::exchange(now_ms_, time_ms.value_or(0));
    if (now_ms_ < 0) return refuse(now_ms_, " is negative");
    if (now_ms_ < before) return refuse(now_ms_, " is earlier than the move before, at ", before);
    if (!has_opened_) began_ms_ = now_ms_;
    if (!summary_.seconds) return absl::OkStatus();
    // A game's own clock may have been rounded down.
    const double stated = *summary_.seconds;
    const double rounding = stated == std::floor(stated) ? 1 : 0.1;
    if (SecondsSince(began_ms_) < stated + rounding) return absl::OkStatus();
    return refuse("it is ", SecondsSince(began_ms_), " s into the game, but `seconds` is only ",
                  stated);
  }

  double SecondsSince(int time_ms) const { return (now_ms_ - time_ms) / 1000.0; }

  void StopClock() {
    summary_.seconds = summary_.seconds.value_or(SecondsSince(began_ms_));
    if (!stalled_since_ms_) return;
    const double left_ms = began_ms_ + std::round(1000 * std::min(*summary_.seconds, 1e9));
    summary_.stalls.back().seconds =
        (std::max<double>(left_ms, now_ms_) - *stalled_since_ms_) / 1000;
  }

  absl::Status NoteGuess(const Move& move, const CellSet& targets) {
    NOGUESS_ASSIGN(const bool proven, onlooker_.ProvesSafe(targets, deadline_));
    if (proven) return absl::OkStatus();
    const CellSet safe = onlooker_.safe();
    NOGUESS_ASSIGN(const double risk, RiskOf(position(), targets - onlooker_.told(), deadline_));
    guesses_.push_back(
        {index_, risk, safe.Count(), Nearest(mines_.size(), safe.Cells(), move.cell)});
    const CellSet mines = targets & onlooker_.mines();
    if (mines.Empty()) return absl::OkStatus();
    return ExplainMine(position(), mines.Cells().front(), guesses_.back(), deadline_);
  }

  absl::Status NoteStall() {
    if (summary_.outcome != Outcome::kUnfinished || onlooker_.SinglesOfferACell())
      return absl::OkStatus();
    Teacher teacher(position());
    teacher.TakeAsKnown(onlooker_.single_mines());
    NOGUESS_ASSIGN(const std::vector<Step> steps, teacher.ToSafety(deadline_));
    stalled_since_ms_ = now_ms_;
    PlayedStall& stall = summary_.stalls.emplace_back(PlayedStall{index_});
    if (steps.empty()) return absl::OkStatus();
    // Of equally hard steps, the last is the nearest to the safe cell.
    stall.pattern =
        std::ranges::max_element(steps.rbegin(), steps.rend(), {}, &Step::rule)->pattern;
    stall.safe_cell = steps.back().safe.front();
    return absl::OkStatus();
  }

  absl::Status EndStall(int since_ms, const CellSet& targets) {
    stalled_since_ms_.reset();
    PlayedStall& stall = summary_.stalls.back();
    stall.seconds = SecondsSince(since_ms);
    stall.end = StallEnd::kLost;
    if (targets.Intersects(mines_)) return absl::OkStatus();
    NOGUESS_ASSIGN(const bool proven, onlooker_.ProvesSafe(targets, deadline_));
    stall.end = proven ? StallEnd::kSolved : StallEnd::kGuessed;
    return absl::OkStatus();
  }

  const CellSet& mines_;
  const Deadline& deadline_;
  Game game_;
  Onlooker onlooker_;
  GameSummary summary_;
  std::vector<GuessedMove> guesses_;
  int index_ = 0;
  int now_ms_ = 0;
  bool has_opened_ = false;
  // Of the first move that opens a cell.
  int began_ms_ = 0;
  std::optional<int> stalled_since_ms_;
};

}  // namespace

CellSet TargetsOf(const Game& game, Move move) {
  if (move.action == Action::kChord) return game.ChordTargets(move.cell);
  const Position& position = game.position();
  CellSet targets(position.size());
  if (move.action == Action::kOpen && !position.open().Contains(move.cell) &&
      !position.flags().Contains(move.cell))
    targets.Insert(move.cell);
  return targets;
}

void PlayMove(Game& game, Move move) {
  switch (move.action) {
    case Action::kOpen:
      return game.Open(move.cell);
    case Action::kFlag:
      return game.ToggleFlag(move.cell);
    case Action::kChord:
      return game.Chord(move.cell);
  }
}

absl::StatusOr<Replay> ReplayMoves(const CellSet& mines, std::optional<Cell> start,
                                   std::span<const Move> moves, const Deadline& deadline,
                                   EarlyFlags early_flags, std::optional<double> seconds) {
  return ReplayMoves({mines, start}, moves, deadline, early_flags, seconds);
}

absl::StatusOr<Replay> ReplayMoves(const Puzzle& puzzle, std::span<const Move> moves,
                                   const Deadline& deadline, EarlyFlags early_flags,
                                   std::optional<double> seconds) {
  NOGUESS_TRY(CheckPuzzle(puzzle));
  Replayer replayer(puzzle, early_flags, seconds, deadline);
  const auto solved = [&] {
    return ThreeBvSolved(puzzle.mines, replayer.position().open(), puzzle.extra.hidden);
  };
  const int given = puzzle.extra.given.empty() ? 0 : solved();
  NOGUESS_TRY(replayer.Play(moves, {.guesses = true, .stalls = HasTimes(moves)}));
  Replay replay{.outcome = replayer.summary().outcome,
                .clicks = static_cast<int>(moves.size()),
                .three_bv = Measure(puzzle).three_bv,
                .three_bv_solved = solved() - given,
                .guesses = std::move(replayer.guesses()),
                .stalls = std::move(replayer.summary().stalls)};
  if (!moves.empty())
    replay.efficiency = static_cast<double>(replay.three_bv_solved) / replay.clicks;
  return replay;
}

absl::StatusOr<GameSummary> SummariseGame(const CellSet& mines, std::optional<Cell> start,
                                          std::span<const Move> moves, const Deadline& deadline,
                                          EarlyFlags early_flags, std::optional<double> seconds) {
  return SummariseGame({mines, start}, moves, deadline, early_flags, seconds);
}

absl::StatusOr<GameSummary> SummariseGame(const Puzzle& puzzle, std::span<const Move> moves,
                                          const Deadline& deadline, EarlyFlags early_flags,
                                          std::optional<double> seconds) {
  NOGUESS_TRY(CheckPuzzle(puzzle));
  Replayer replayer(puzzle, early_flags, seconds, deadline);
  NOGUESS_TRY(replayer.Play(moves, {.guesses = false, .stalls = true}));
  return std::move(replayer.summary());
}

}  // namespace noguess

#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "absl/container/btree_map.h"
#include "noguess/api/formats/games/statistics.h"
#include "noguess/solver/replay.h"

// How the players of many games fared. It holds nothing of any one game or player.

namespace noguess {

// What a board is called, as far as a game says.
struct BoardNames {
  // "2026-03-14 medium, Pi Day"; it may be empty.
  std::string Label() const;

  std::string date;
  std::string density;
  std::string title;
};

struct StallCounts {
  // A player who walks away would otherwise outweigh all who think.
  static constexpr double kLongestCountedSeconds = 300;

  void Add(const PlayedStall& stall);
  int64_t Ended(StallEnd end) const { return by_end.at(static_cast<size_t>(end)); }
  int64_t count() const { return by_end[0] + by_end[1] + by_end[2] + by_end[3]; }
  int64_t games_ended() const { return Ended(StallEnd::kLost) + Ended(StallEnd::kLeft); }
  // The share in which the game ended.
  double failure_rate() const;
  double seconds() const { return static_cast<double>(total_ms) / 1000; }

  std::array<int64_t, 4> by_end{};
  int64_t total_ms = 0;
};

// "1-2" and the like; without a pattern, "guess".
const char* StallName(std::optional<Pattern> pattern);

// The stalls of a board that have the same way on.
struct Spot {
  // "1-2 at E5".
  std::string Name() const;

  // Neither is set for those in which no cell was safe.
  std::optional<Pattern> pattern;
  std::optional<Cell> cell;
  StallCounts stalls;
};

struct BoardTally {
  // Those that cost something, the worst first.
  std::vector<Spot> SpotsByTime(size_t most) const;
  std::vector<Spot> SpotsByGames(size_t most) const;
  double win_share() const { return static_cast<double>(wins) / static_cast<double>(plays); }

  std::string code;
  BoardNames names;
  int64_t plays = 0;
  int64_t wins = 0;
  int64_t losses = 0;
  // Games that were lost while single numbers still offered a safe cell.
  int64_t slips = 0;
  // Of the games that were not assisted.
  Durations winning_times;
  // By y, x and pattern.
  absl::btree_map<std::array<int, 3>, Spot> spots;
  // By y and x.
  absl::btree_map<std::array<int, 2>, int64_t> losses_by_mine;

  // RateBoard sets these. The size is such as "16x16/40", and only a guess-free board has a score.
  std::string size;
  int three_bv = 0;
  std::optional<int> score;
};

// After an error, only the score is missing.
absl::Status RateBoard(BoardTally& board, const Deadline& deadline);

struct PatternTally {
  StallCounts stalls;
  // Of those with times that were not left, in games that were not assisted.
  Durations pauses;
};

struct SizeTally {
  std::string size;
  int64_t boards = 0;
  int64_t plays = 0;
  int64_t wins = 0;
  Durations winning_times;
};

// How well two measures rank the guess-free boards by their median winning times.
struct Prediction {
  std::string size;
  int boards = 0;
  std::optional<double> score;
  std::optional<double> three_bv;
};

class GameTally {
 public:
  void Add(const std::string& code, BoardNames names, const GameSummary& game, bool assisted);
  void AddBadGame() { ++bad_games_; }

  int64_t games() const { return games_; }
  int64_t wins() const { return wins_; }
  int64_t games_without_times() const { return games_without_times_; }
  int64_t assisted_games() const { return assisted_games_; }
  int64_t bad_games() const { return bad_games_; }
  // As they first came, until SortBoards puts the most played first.
  std::vector<BoardTally>& boards() { return boards_; }
  const std::vector<BoardTally>& boards() const { return boards_; }
  // After the last Add.
  void SortBoards();
  const std::map<std::optional<Pattern>, PatternTally>& patterns() const { return patterns_; }
  // The most played first, once the boards are rated.
  std::vector<SizeTally> Sizes() const;
  // For each size with enough boards, once they are rated.
  std::vector<Prediction> Predictions() const;

 private:
  int64_t games_ = 0;
  int64_t wins_ = 0;
  int64_t games_without_times_ = 0;
  int64_t assisted_games_ = 0;
  int64_t bad_games_ = 0;
  std::vector<BoardTally> boards_;
  absl::btree_map<std::string, size_t> places_by_code_;
  std::map<std::optional<Pattern>, PatternTally> patterns_;
};

}  // namespace noguess

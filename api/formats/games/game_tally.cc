#include "noguess/api/formats/games/game_tally.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_cat.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/verify.h"

namespace noguess {
namespace {

template <typename Cost>
std::vector<Spot> CostliestSpots(const BoardTally& board, size_t most, Cost cost_of) {
  std::vector<Spot> spots;
  for (const auto& [key, spot] : board.spots) {
    if (cost_of(spot) > 0) spots.push_back(spot);
  }
  std::ranges::stable_sort(spots, std::greater(), cost_of);
  spots.resize(std::min(spots.size(), most));
  return spots;
}

void AddToSpot(const PlayedStall& stall, BoardTally& board) {
  const Cell cell = stall.safe_cell.value_or(Cell{-1, -1});
  Spot& spot = board.spots[{cell.y, cell.x, stall.pattern ? static_cast<int>(*stall.pattern) : -1}];
  spot.pattern = stall.pattern;
  spot.cell = stall.safe_cell;
  spot.stalls.Add(stall);
}

}  // namespace

std::string BoardNames::Label() const {
  const std::string daily = Trim(absl::StrCat(date, " ", density));
  return OneLine(absl::StrCat(daily, daily.empty() || title.empty() ? "" : ", ", title));
}

void StallCounts::Add(const PlayedStall& stall) {
  ++by_end.at(static_cast<size_t>(stall.end));
  total_ms += std::llround(1000 * std::min(stall.seconds, kLongestCountedSeconds));
}

double StallCounts::failure_rate() const {
  return static_cast<double>(games_ended()) / static_cast<double>(count());
}

const char* StallName(std::optional<Pattern> pattern) {
  return pattern ? PatternName(*pattern) : "guess";
}

std::string Spot::Name() const {
  return cell ? absl::StrCat(StallName(pattern), " at ", CellName(*cell)) : "a forced guess";
}

std::vector<Spot> BoardTally::SpotsByTime(size_t most) const {
  return CostliestSpots(*this, most, [](const Spot& spot) { return spot.stalls.total_ms; });
}

std::vector<Spot> BoardTally::SpotsByGames(size_t most) const {
  return CostliestSpots(*this, most, [](const Spot& spot) { return spot.stalls.games_ended(); });
}

absl::Status RateBoard(BoardTally& board, const Deadline& deadline) {
  NOGUESS_ASSIGN(const Board layout, ParseShareCode(board.code));
  board.size = absl::StrCat(SizeName(layout.mines.size()), "/", layout.mines.Count());
  board.three_bv = Measure(layout.puzzle()).three_bv;
  if (!layout.has_way_in()) return absl::OkStatus();
  NOGUESS_ASSIGN(const Verdict verdict, Verify(layout.puzzle(), deadline));
  if (verdict.difficulty) board.score = verdict.difficulty->score;
  return absl::OkStatus();
}

void GameTally::Add(const std::string& code, BoardNames names, const GameSummary& game,
                    bool assisted) {
  const auto [place, is_new] = places_by_code_.try_emplace(code, boards_.size());
  if (is_new) boards_.push_back({code});
  BoardTally& board = boards_[place->second];
  if (board.names.date.empty() && board.names.title.empty()) board.names = std::move(names);
  ++games_;
  ++board.plays;
  if (!game.has_times) ++games_without_times_;
  if (assisted) ++assisted_games_;
  if (game.outcome == Outcome::kWon) {
    ++wins_;
    ++board.wins;
    if (game.seconds && !assisted) board.winning_times.Add(*game.seconds);
  }
  if (game.mine) {
    ++board.losses;
    ++board.losses_by_mine[{game.mine->y, game.mine->x}];
    if (game.stalls.empty() || game.stalls.back().end != StallEnd::kLost) ++board.slips;
  }
  for (const PlayedStall& stall : game.stalls) {
    AddToSpot(stall, board);
    PatternTally& pattern = patterns_[stall.pattern];
    pattern.stalls.Add(stall);
    if (game.has_times && !assisted && stall.end != StallEnd::kLeft)
      pattern.pauses.Add(stall.seconds);
  }
}

void GameTally::SortBoards() {
  places_by_code_.clear();
  std::ranges::stable_sort(boards_, std::greater(), &BoardTally::plays);
}

std::vector<SizeTally> GameTally::Sizes() const {
  std::vector<SizeTally> sizes;
  std::map<std::string, size_t> places;
  for (const BoardTally& board : boards_) {
    const auto [place, is_new] = places.try_emplace(board.size, sizes.size());
    if (is_new) sizes.push_back({board.size});
    SizeTally& size = sizes[place->second];
    ++size.boards;
    size.plays += board.plays;
    size.wins += board.wins;
    size.winning_times.Add(board.winning_times);
  }
  std::ranges::stable_sort(sizes, std::greater(), &SizeTally::plays);
  return sizes;
}

std::vector<Prediction> GameTally::Predictions() const {
  // Two boards always rank perfectly, one way or the other.
  constexpr size_t kFewestBoards = 3;
  struct Columns {
    std::vector<double> seconds, scores, three_bvs;
  };
  std::map<std::string, Columns> by_size;
  for (const BoardTally& board : boards_) {
    if (!board.score || board.winning_times.count() == 0) continue;
    Columns& columns = by_size[board.size];
    columns.seconds.push_back(board.winning_times.Percentiles()[50]);
    columns.scores.push_back(*board.score);
    columns.three_bvs.push_back(board.three_bv);
  }
  std::vector<Prediction> predictions;
  for (const auto& [size, columns] : by_size) {
    if (columns.seconds.size() < kFewestBoards) continue;
    predictions.push_back({size, static_cast<int>(columns.seconds.size()),
                           RankCorrelation(columns.scores, columns.seconds),
                           RankCorrelation(columns.three_bvs, columns.seconds)});
  }
  return predictions;
}

}  // namespace noguess

#include "noguess/api/cli/game_survey.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "noguess/api/cli/terminal.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/packs/in_order.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

constexpr size_t kMostWaitingBytes = size_t{16} << 20;
constexpr size_t kMostOtherKeysNamed = 10;

// Whether the next daily would fare no better.
bool IsOutage(const absl::Status& error) {
  return absl::IsUnavailable(error) || absl::IsUnauthenticated(error) ||
         absl::IsPermissionDenied(error) || absl::IsResourceExhausted(error) ||
         absl::IsDeadlineExceeded(error);
}

}  // namespace

absl::StatusOr<GameTally> GameSurvey::Run(const std::vector<std::string>& paths) && {
  for (const std::string& path : paths) {
    absl::StatusOr<TextSource> source = TextSource::Open(path);
    absl::Status read = source.status();
    if (source.ok()) {
      read = FindGames(*std::move(source), OtherKeys::kPassedOver,
                       [this](FoundGame game) { return Take(std::move(game)); });
    }
    NOGUESS_TRY(outage());
    if (read.ok()) continue;
    read = Reworded(read, absl::StrCat(read.message(), "; the rest of that file is not read"));
    NOGUESS_TRY(Take({path, 0, [read] { return read; }}));
  }
  NOGUESS_TRY(PlayWaiting());
  if (!other_keys_.empty())
    Note("these keys of the games were passed over: " + absl::StrJoin(other_keys_, ", "));
  tally_.SortBoards();
  RateBoards();
  return std::move(tally_);
}

absl::Status GameSurvey::Take(FoundGame game) {
  waiting_bytes_ += game.bytes;
  waiting_.push_back(std::move(game));
  return waiting_bytes_ < kMostWaitingBytes ? absl::OkStatus() : PlayWaiting();
}

absl::Status GameSurvey::PlayWaiting() {
  using Batch = std::vector<absl::StatusOr<Played>>;
  const std::vector<FoundGame> games = std::exchange(waiting_, {});
  waiting_bytes_ = 0;
  const auto play = [&](int index, Batch& batch) {
    absl::StatusOr<Played> played = Play(games[index]);
    if (!played.ok()) NOGUESS_TRY(outage());
    batch.push_back(std::move(played));
    return absl::OkStatus();
  };
  return RunInOrder<Batch>(
      0, static_cast<int>(games.size()), threads_, [&] { return play; },
      [this](Batch& batch) {
        for (absl::StatusOr<Played>& played : batch) Count(std::move(played));
        return absl::OkStatus();
      });
}

absl::StatusOr<GameSurvey::Played> GameSurvey::Play(const FoundGame& found) {
  NOGUESS_ASSIGN(RecordedGame game, found.read());
  absl::StatusOr<NamedBoard> named = BoardOf(game);
  NOGUESS_TRY(Located(found.where, named.status()));
  const Board& board = named->board;
  absl::StatusOr<GameSummary> summary =
      SummariseGame(board.puzzle(), game.moves, Deadline::After(backend_.timeout()),
                    game.early_flags ? EarlyFlags::kAllowed : EarlyFlags::kIgnored, game.seconds);
  NOGUESS_TRY(Located(found.where, summary.status()));
  return Played{ShareCode(board), std::move(named->names), *std::move(summary),
                std::move(game.other_keys), game.assisted};
}

absl::StatusOr<GameSurvey::NamedBoard> GameSurvey::BoardOf(RecordedGame& game) {
  if (game.board) {
    // Without a density, that may just be the day on which it was played.
    if (game.density.empty()) game.date.clear();
    return NamedBoard{*std::move(game.board), {game.date, game.density, game.title}};
  }
  if (game.date.empty())
    return Invalid("board", "give either a board, or a daily's date and density");
  const absl::MutexLock lock(&mutex_);
  NOGUESS_TRY(outage_);
  const auto [daily, is_new] = dailies_.try_emplace({game.date, game.density});
  if (is_new) daily->second = FetchDaily(game);
  if (IsOutage(daily->second.status())) outage_ = daily->second.status();
  return daily->second;
}

absl::StatusOr<GameSurvey::NamedBoard> GameSurvey::FetchDaily(const RecordedGame& game) {
  // A new secret would give other boards than those that were played.
  NOGUESS_TRY(backend_.NeedDailies());
  NOGUESS_ASSIGN(const auto daily,
                 backend_.Call<v1::DailyBoard>(v1::GetDailyBoardRequest{game.date, game.density}));
  NOGUESS_ASSIGN(BoardRecord record, ReadServedBoard(daily.board));
  return NamedBoard{std::move(record.board), {daily.date, daily.density, record.title}};
}

absl::Status GameSurvey::outage() {
  const absl::MutexLock lock(&mutex_);
  return outage_;
}

void GameSurvey::Count(absl::StatusOr<Played> played) {
  if (!played.ok()) {
    Note("noguess: " + OneLine(std::string(played.status().message())));
    tally_.AddBadGame();
    return;
  }
  tally_.Add(played->code, std::move(played->names), played->summary, played->assisted);
  for (const std::string& key : played->other_keys) {
    if (other_keys_.size() < kMostOtherKeysNamed) other_keys_.insert(Quote(key));
  }
}

void GameSurvey::RateBoards() {
  using Warnings = std::vector<std::string>;
  std::vector<BoardTally>& boards = tally_.boards();
  const auto rate = [&](int index, Warnings& warnings) {
    const absl::Status rated = RateBoard(boards[index], Deadline::After(backend_.timeout()));
    if (!rated.ok())
      warnings.push_back(absl::StrCat("board ", index + 1, " has no score: ", rated.message()));
    return absl::OkStatus();
  };
  const auto tell = [](const Warnings& warnings) {
    for (const std::string& warning : warnings) Warn(warning);
    return absl::OkStatus();
  };
  RunInOrder<Warnings>(
      0, static_cast<int>(boards.size()), threads_, [&] { return rate; }, tell)
      .IgnoreError();
}

}  // namespace noguess

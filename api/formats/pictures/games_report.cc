#include "noguess/api/formats/pictures/games_report.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "noguess/api/text/json_writer.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

constexpr size_t kSpotsInWords = 3;
constexpr size_t kSpotsInJson = 10;
constexpr std::array kPercentsInWords = {10, 25, 50, 75, 90};

// Only all is 100%, and only none 0%.
std::string WholePercent(double share) {
  return absl::StrFormat("%.0f%%",
                         share > 0 && share < 1 ? std::clamp(100 * share, 1.0, 99.0) : 100 * share);
}

std::string InSeconds(double seconds) {
  return absl::StrFormat("%.*f s", seconds < 10 ? 2 : 1, seconds);
}

std::string TotalTime(double seconds) {
  if (seconds < 120) return InSeconds(seconds);
  return seconds < 7200 ? absl::StrFormat("%.1f min", seconds / 60)
                        : absl::StrFormat("%.1f h", seconds / 3600);
}

std::string TableText(const char* caption, const Table& table) {
  if (table.size() == 1) return "";
  std::vector<int> widths(table.front().size());
  for (const auto& row : table) {
    for (size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], static_cast<int>(row[i].size()));
  }
  std::string text = absl::StrCat("\n", caption, "\n");
  for (const auto& row : table) {
    for (size_t i = 0; i < row.size(); ++i)
      absl::StrAppendFormat(&text, "  %*s", widths[i], row[i]);
    text += '\n';
  }
  return text;
}

void AddNumber(const char* key, std::optional<double> number, JsonWriter& json) {
  number ? json.Key(key).Rounded(*number) : json.Key(key).Null();
}

void AddStalls(std::optional<Pattern> pattern, const StallCounts& stalls, JsonWriter& json) {
  json.Add("pattern", StallName(pattern))
      .Add("stalls", stalls.count())
      .Add("solved", stalls.Ended(StallEnd::kSolved))
      .Add("guessed", stalls.Ended(StallEnd::kGuessed))
      .Add("lost", stalls.Ended(StallEnd::kLost))
      .Add("left", stalls.Ended(StallEnd::kLeft));
  AddNumber("failureRate", stalls.failure_rate(), json);
  json.Key("totalSeconds").Literal(ShortestDecimal(stalls.seconds()));
}

void AddSpots(const char* key, const std::vector<Spot>& spots, JsonWriter& json) {
  json.Key(key).List();
  for (const Spot& spot : spots) {
    AddStalls(spot.pattern, spot.stalls, json.Object());
    if (spot.cell) json.Key("cell").Object().Add("x", spot.cell->x).Add("y", spot.cell->y).End();
    json.End();
  }
  json.End();
}

void AddWinningTimes(const Durations& times, JsonWriter& json) {
  json.Add("timedWins", times.count()).Key("percentileSeconds").List();
  for (const double seconds : times.Percentiles()) json.Literal(ShortestDecimal(seconds));
  json.End();
}

std::span<const BoardTally> MostPlayed(const GameTally& tally, size_t most) {
  return std::span(tally.boards()).first(std::min(most, tally.boards().size()));
}

void AddBoard(const BoardTally& board, JsonWriter& json) {
  json.Object().Add("code", board.code);
  for (const auto& [key, name] : {std::pair{"date", &board.names.date},
                                  {"density", &board.names.density},
                                  {"title", &board.names.title}}) {
    if (!name->empty()) json.Add(key, *name);
  }
  json.Add("size", board.size).Add("threeBv", board.three_bv);
  board.score ? json.Add("score", *board.score) : json.Key("score").Null();
  json.Add("plays", board.plays)
      .Add("wins", board.wins)
      .Add("losses", board.losses)
      .Add("lossesOutsideStalls", board.slips);
  AddNumber("winShare", board.win_share(), json);
  AddWinningTimes(board.winning_times, json);
  AddSpots("stallsByTime", board.SpotsByTime(kSpotsInJson), json);
  AddSpots("stallsByGames", board.SpotsByGames(kSpotsInJson), json);
  json.End();
}

std::optional<double> PauseAt(const PatternTally& pattern, int percent) {
  if (pattern.pauses.count() == 0) return std::nullopt;
  return pattern.pauses.Percentiles()[percent];
}

}  // namespace

std::string GamesHeadline(const GameTally& tally) {
  std::string text = absl::StrCat(
      Plural(tally.games(), "game"), " on ", Plural(std::ssize(tally.boards()), "board"), ", ",
      WholePercent(static_cast<double>(tally.wins()) / static_cast<double>(tally.games())),
      " won.");
  if (tally.games_without_times() > 0) {
    absl::StrAppend(&text, " The moves of ", Plural(tally.games_without_times(), "game"),
                    " have no times.");
  }
  if (tally.assisted_games() > 0)
    absl::StrAppend(&text, " The percentiles leave out ",
                    Plural(tally.assisted_games(), "assisted game"), ".");
  if (tally.bad_games() > 0)
    absl::StrAppend(&text, " This leaves out ", Plural(tally.bad_games(), "bad game"), ".");
  return text;
}

std::string BoardHeading(const BoardTally& board) {
  const std::string label = board.names.Label();
  return absl::StrCat(label, label.empty() ? "" : ": ", board.size, ", ",
                      board.score ? absl::StrCat("score ", *board.score) : "no score", ", 3BV ",
                      board.three_bv);
}

std::vector<std::string> BoardFindings(const BoardTally& board) {
  std::vector<std::string> findings = {absl::StrCat(
      Plural(board.plays, "play"), ", ", WholePercent(board.win_share()), " won. ", board.losses,
      " lost", board.losses > 0 ? absl::StrCat(", ", board.slips, " of them outside a stall") : "",
      ". ", board.plays - board.wins - board.losses, " unfinished.")};
  if (const std::vector<double> times = board.winning_times.Percentiles(); !times.empty()) {
    const auto within = [&](std::string* out, int percent) {
      absl::StrAppend(out, percent, "% within ", InSeconds(times[percent]));
    };
    findings.push_back(
        board.winning_times.count() == 1
            ? absl::StrCat("Winning time: ", InSeconds(times[0]), ".")
            : absl::StrCat("Winning times: ", absl::StrJoin(kPercentsInWords, ", ", within), "."));
  }
  const auto list = [&](const char* heading, const std::vector<Spot>& spots, auto cost_of) {
    const auto tell = [&](std::string* out, const Spot& spot) {
      absl::StrAppend(out, spot.Name(), " (", cost_of(spot.stalls), " in ",
                      Plural(spot.stalls.count(), "stall"), ")");
    };
    if (!spots.empty())
      findings.push_back(absl::StrCat(heading, absl::StrJoin(spots, ", ", tell), "."));
  };
  list("Most time: ", board.SpotsByTime(kSpotsInWords),
       [](const StallCounts& stalls) { return TotalTime(stalls.seconds()); });
  list("Most games lost or left: ", board.SpotsByGames(kSpotsInWords),
       [](const StallCounts& stalls) { return stalls.games_ended(); });
  return findings;
}

std::string UnlistedBoards(const GameTally& tally, size_t listed) {
  if (listed >= tally.boards().size()) return "";
  return absl::StrCat("These are the ", listed, " most played of ", tally.boards().size(),
                      " boards. With --boards all, the text lists them all.");
}

Table SizeTable(const GameTally& tally) {
  Table table = {{"size", "boards", "games", "won", "10%", "25%", "50%", "75%", "90%"}};
  for (const SizeTally& size : tally.Sizes()) {
    std::vector<std::string> row = {
        size.size, absl::StrCat(size.boards), absl::StrCat(size.plays),
        WholePercent(static_cast<double>(size.wins) / static_cast<double>(size.plays))};
    const std::vector<double> times = size.winning_times.Percentiles();
    for (const int percent : kPercentsInWords)
      row.push_back(times.empty() ? "-" : InSeconds(times[percent]));
    table.push_back(std::move(row));
  }
  return table;
}

Table PatternTable(const GameTally& tally) {
  Table table = {
      {"pattern", "stalls", "median pause", "90% within", "failed", "guessed", "lost", "left"}};
  for (const auto& [name, pattern] : tally.patterns()) {
    std::vector<std::string> row = {StallName(name), absl::StrCat(pattern.stalls.count())};
    for (const std::optional<double> pause : {PauseAt(pattern, 50), PauseAt(pattern, 90)})
      row.push_back(pause ? InSeconds(*pause) : "-");
    row.push_back(WholePercent(pattern.stalls.failure_rate()));
    for (const StallEnd end : {StallEnd::kGuessed, StallEnd::kLost, StallEnd::kLeft})
      row.push_back(absl::StrCat(pattern.stalls.Ended(end)));
    table.push_back(std::move(row));
  }
  return table;
}

Table PredictionTable(const GameTally& tally) {
  const auto shown = [](std::optional<double> correlation) {
    return correlation ? absl::StrFormat("%.2f", *correlation) : "-";
  };
  Table table = {{"size", "boards", "score", "3BV"}};
  for (const Prediction& each : tally.Predictions())
    table.push_back(
        {each.size, absl::StrCat(each.boards), shown(each.score), shown(each.three_bv)});
  return table;
}

absl::Status WriteGamesText(const GameTally& tally, size_t most_boards, const Sink& sink) {
  NOGUESS_TRY(
      sink(absl::StrCat(GamesHeadline(tally), "\n", TableText(kSizeCaption, SizeTable(tally)),
                        TableText(kPatternCaption, PatternTable(tally)),
                        TableText(kPredictionCaption, PredictionTable(tally)))));
  for (const BoardTally& board : MostPlayed(tally, most_boards)) {
    NOGUESS_TRY(sink(absl::StrCat("\n", BoardHeading(board), "\n  ", board.code, "\n  ",
                                  absl::StrJoin(BoardFindings(board), "\n  "), "\n")));
  }
  const std::string unlisted = UnlistedBoards(tally, most_boards);
  return unlisted.empty() ? absl::OkStatus() : sink("\n" + unlisted + "\n");
}

absl::Status WriteGamesJson(const GameTally& tally, size_t most_boards, const Sink& sink) {
  JsonWriter json;
  json.Object()
      .Add("games", tally.games())
      .Add("wins", tally.wins())
      .Add("gamesWithoutTimes", tally.games_without_times())
      .Add("assistedGames", tally.assisted_games())
      .Add("badGames", tally.bad_games());
  json.Key("sizes").List();
  for (const SizeTally& size : tally.Sizes()) {
    json.Object()
        .Add("size", size.size)
        .Add("boards", size.boards)
        .Add("plays", size.plays)
        .Add("wins", size.wins);
    AddWinningTimes(size.winning_times, json);
    json.End();
  }
  json.End().Key("patterns").List();
  for (const auto& [name, pattern] : tally.patterns()) {
    AddStalls(name, pattern.stalls, json.Object());
    AddNumber("medianPauseSeconds", PauseAt(pattern, 50), json);
    AddNumber("p90PauseSeconds", PauseAt(pattern, 90), json);
    json.End();
  }
  json.End().Key("correlations").List();
  for (const Prediction& prediction : tally.Predictions()) {
    json.Object().Add("size", prediction.size).Add("boards", prediction.boards);
    AddNumber("score", prediction.score, json);
    AddNumber("threeBv", prediction.three_bv, json);
    json.End();
  }
  json.End().Key("boards").List();
  for (const BoardTally& board : MostPlayed(tally, most_boards)) {
    AddBoard(board, json);
    NOGUESS_TRY(sink(json.TakeText()));
  }
  return sink(json.FinishLine());
}

}  // namespace noguess

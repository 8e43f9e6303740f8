#include "noguess/api/formats/game_reader.h"

#include <algorithm>
#include <array>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "noguess/api/formats/board_json.h"
#include "noguess/api/formats/grid_lines.h"
#include "noguess/api/formats/links.h"
#include "noguess/api/formats/request_rules.h"
#include "noguess/api/formats/scanner.h"
#include "noguess/api/formats/values.h"
#include "noguess/api/formats/whole_file.h"
#include "noguess/api/io/text.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

std::optional<Action> ParseAction(const std::string& word) {
  const std::string name = KeyOf(word);
  for (const auto& [action, spelling] :
       {std::pair{Action::kOpen, "open"}, {Action::kFlag, "flag"}, {Action::kChord, "chord"}}) {
    if (name == spelling || name == absl::StrCat("action", spelling) ||
        name == std::string(1, spelling[0]))
      return action;
  }
  return std::nullopt;
}

std::vector<std::string> WordsOf(std::string_view text) {
  std::vector<std::string> words = Split(text, " \t,;:\"");
  // As data frames write whole numbers.
  for (std::string& word : words) {
    if (word.ends_with(".0")) word.resize(word.size() - 2);
  }
  return words;
}

// Only with the columns in the order that a move has them.
bool IsMovesHeader(const std::string& line) {
  const std::string names = Lower(absl::StrJoin(WordsOf(line), " "));
  constexpr std::array kHeaders = {"action x y", "action cell", "x y", "cell", "move", "moves"};
  return std::find(kHeaders.begin(), kHeaders.end(), names) != kHeaders.end();
}

absl::Status AppendMoves(const std::string& line, const std::string& where,
                         std::vector<Move>& moves) {
  const std::vector<std::string> words = WordsOf(line.substr(0, line.find('#')));
  Action last = Action::kOpen;
  for (size_t i = 0; i < words.size();) {
    const bool numbers_a_move =
        i + 1 < words.size() && (IsItemNumber(words[i]) || (ParseInt("", words[i]).ok() &&
                                                            ParseAction(words[i + 1]) && i == 0));
    if (numbers_a_move) ++i;
    const std::optional<Action> action = ParseAction(words[i]);
    if (action) ++i;
    std::string name = i < words.size() ? words[i++] : "";
    if (!name.empty() && !absl::ascii_isalpha(name[0]) && i < words.size())
      absl::StrAppend(&name, ",", words[i++]);
    NOGUESS_ASSIGN(const Cell cell,
                   ParseCell(where + ": a move is open, flag or chord, and a cell", name));
    if (!action && !numbers_a_move && last != Action::kOpen) {
      return absl::InvalidArgumentError(absl::StrCat(
          where, ": ", name, " may be one more to ", last == Action::kFlag ? "flag" : "chord",
          ", or a cell to open; put the action before it"));
    }
    last = action.value_or(Action::kOpen);
    moves.push_back({last, cell});
  }
  return absl::OkStatus();
}

absl::Status AppendMoveJson(const Json& json, std::vector<Move>& moves) {
  if (json.type == Json::Type::kScalar) return AppendMoves(json.text, json.where, moves);
  NOGUESS_TRY(json.CheckKeys({"action", "cell"}));
  NOGUESS_ASSIGN(const std::optional<std::string> word, json.Text("action"));
  const std::optional<Action> action = ParseAction(word.value_or(""));
  if (!action || json.Find("cell") == nullptr)
    return json.Error("a move needs a cell and an action: open, flag or chord");
  NOGUESS_ASSIGN(const Cell cell, ParseCellJson(*json.Find("cell")));
  moves.push_back({*action, cell});
  return absl::OkStatus();
}

absl::StatusOr<RecordedGame> ParseGameJson(const Json& json) {
  NOGUESS_TRY(json.CheckKeys({"board", "date", "density", "moves", "earlyFlags", "seconds"}));
  RecordedGame game;
  if (const Json* board = json.Find("board")) {
    NOGUESS_ASSIGN(BoardRecord record, ParseBoardJson(*board));
    game.board = std::move(record.board);
  }
  NOGUESS_ASSIGN(const std::optional<std::string> date, json.Text("date"));
  NOGUESS_ASSIGN(const std::optional<std::string> density, json.Text("density"));
  game.date = date.value_or("");
  game.density = density.value_or("");
  NOGUESS_ASSIGN(game.early_flags, json.Bool("earlyFlags"));
  NOGUESS_ASSIGN(game.seconds, ReadSeconds(json));
  for (const Json* move : json.Items("moves")) NOGUESS_TRY(AppendMoveJson(*move, game.moves));
  return game;
}

}  // namespace

absl::StatusOr<std::vector<Move>> ReadMoves(TextSource source) {
  std::vector<Move> moves;
  for (bool has_actions = false;;) {
    const std::string where = source.Where(source.line());
    const std::optional<std::string> line = source.ReadLine();
    NOGUESS_TRY(source.status());
    if (!line && moves.empty())
      return absl::InvalidArgumentError(source.name() + ": there is no move in it");
    if (!line) return moves;
    if (line->starts_with("```") || line->starts_with("sep=")) continue;
    if (moves.empty() && IsMovesHeader(*line)) {
      has_actions = Lower(*line).find("action") != std::string::npos;
      continue;
    }
    const std::vector<std::string> words = WordsOf(line->substr(0, line->find('#')));
    if (has_actions && !words.empty() && !ParseAction(words[0]))
      return absl::InvalidArgumentError(where + ": the action is missing: open, flag or chord");
    NOGUESS_TRY(AppendMoves(*line, where, moves));
  }
}

absl::Status ReadGames(
    TextSource source,
    const std::function<absl::Status(const RecordedGame&, const std::string& where)>& visit) {
  if (const Format* format = WholeFileFormat(source)) {
    NOGUESS_ASSIGN(const RecordedGame game, ReadWholeFile(*format, source, &FileContents::game));
    return visit(game, source.name());
  }
  Scanner scanner(std::move(source), "");
  for (bool any = false;;) {
    NOGUESS_ASSIGN(const std::optional<Block> block, scanner.Next());
    if (!block && any) return absl::OkStatus();
    if (block && block->type == Block::Type::kComment) continue;
    if (block && IsGameNumberLink(block->text)) return GameNumberError(block->where);
    if (!block || block->type != Block::Type::kJson || block->json.Find("rows") != nullptr) {
      return absl::InvalidArgumentError((block ? block->where : scanner.source().name()) +
                                        ": a game is a recording, or a JSON object with a board "
                                        "and moves; for a plain board, give --moves");
    }
    NOGUESS_ASSIGN(const RecordedGame game, ParseGameJson(block->json));
    NOGUESS_TRY(visit(game, block->where));
    any = true;
  }
}

}  // namespace noguess

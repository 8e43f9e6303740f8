#include "noguess/api/formats/games/move_reader.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/formats/boards/board_json.h"
#include "noguess/api/formats/drawings/scanner.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

std::optional<Action> ParseAction(std::string_view word) {
  constexpr std::string_view kPrefix = "ACTION_";
  for (const auto& [action, name] :
       {std::pair<Action, std::string_view>{Action::kOpen, "ACTION_OPEN"},
        {Action::kFlag, "ACTION_FLAG"},
        {Action::kChord, "ACTION_CHORD"}}) {
    const std::string_view verb = name.substr(kPrefix.size());
    if (IsSameKey(word, name) || IsSameKey(word, verb) || IsSameKey(word, verb.substr(0, 1)))
      return action;
  }
  return std::nullopt;
}

// A browser's clock gives fractions.
absl::Status TimeLastMove(const std::string& text, const std::string& where,
                          std::vector<Move>& moves) {
  double ms = 0;
  if (!absl::SimpleAtod(text, &ms) || !(std::abs(ms) < std::numeric_limits<int>::max())) {
    return absl::InvalidArgumentError(
        absl::StrCat(where, ": moves[", moves.size() - 1, "].time_ms: ", Quote(text),
                     " is not the milliseconds since the first move"));
  }
  moves.back().time_ms = static_cast<int>(std::lround(ms));
  return absl::OkStatus();
}

// As a spreadsheet in German writes 2500.
bool MayGroupThousands(std::string_view number) {
  const size_t point = number.find('.');
  return point <= 3 && number.size() == point + 4 && !number.starts_with('0');
}

std::vector<std::string> WordsOf(std::string_view text) {
  std::vector<std::string> words = Split(text, " \t,;:\"");
  // As data frames write whole numbers.
  for (std::string& word : words) {
    if (word.ends_with(".0")) word.resize(word.size() - 2);
  }
  return words;
}

// The columns of a table of moves.
class MovesHeader {
 public:
  // Nothing if `line` is no header, but the first move.
  static absl::StatusOr<std::optional<MovesHeader>> Read(const std::string& line,
                                                         const std::string& where) {
    const std::vector<std::string> names = WordsOf(Lower(line));
    const auto is_name = [](const std::string& name) {
      return !ParseAction(name) && std::ranges::none_of(name, absl::ascii_isdigit);
    };
    if (names.empty() || line.find('#') != std::string::npos ||
        !std::ranges::all_of(names, is_name))
      return std::nullopt;
    MovesHeader header;
    for (const std::string& name : names) {
      const auto* known = std::ranges::find(kColumns, KeyOf(name), &Column::name);
      header.parts_.push_back(known == kColumns.end() ? Part::kUnknown : known->part);
    }
    std::vector<Part> sorted = header.parts_;
    std::ranges::sort(sorted);
    if (sorted.front() == Part::kAction) sorted.erase(sorted.begin());
    if (!sorted.empty() && sorted.back() == Part::kTime) sorted.pop_back();
    if (sorted == std::vector{Part::kX, Part::kY} || sorted == std::vector{Part::kCell} ||
        header.parts_ == std::vector{Part::kMove})
      return header;
    return absl::InvalidArgumentError(absl::StrCat(
        where, ": ", Quote(line),
        " is neither a move nor a header that is read, such as action,x,y or action,row,col or "
        "action,cell,timeMs"));
  }

  // A row of the table, with its words in the order of a move.
  absl::StatusOr<std::string> Reorder(const std::string& line, const std::string& where) const {
    const std::vector<std::string> words = WordsOf(line.substr(0, line.find('#')));
    const bool in_order = std::ranges::is_sorted(parts_) && parts_.back() != Part::kTime;
    if (words.empty() || (in_order && parts_.front() != Part::kAction)) return line;
    if (in_order && ParseAction(words[0])) return line;
    if (in_order)
      return absl::InvalidArgumentError(where + ": the action is missing: open, flag or chord");
    if (words.size() != parts_.size()) {
      return absl::InvalidArgumentError(absl::StrCat(
          where, ": it has ", words.size(), " values, but the header names ", parts_.size()));
    }
    std::map<Part, std::string> by_part;
    for (size_t i = 0; i < words.size(); ++i) by_part[parts_[i]] = words[i];
    std::string move;
    for (const auto& [part, word] : by_part)
      absl::StrAppend(&move, part == Part::kTime ? "@" : "", word, " ");
    return move;
  }

 private:
  enum class Part : uint8_t { kAction, kX, kY, kCell, kMove, kTime, kUnknown };
  struct Column {
    std::string_view name;
    Part part;
  };
  static constexpr std::array<Column, 10> kColumns = {{{"action", Part::kAction},
                                                       {"x", Part::kX},
                                                       {"col", Part::kX},
                                                       {"column", Part::kX},
                                                       {"y", Part::kY},
                                                       {"row", Part::kY},
                                                       {"cell", Part::kCell},
                                                       {"move", Part::kMove},
                                                       {"moves", Part::kMove},
                                                       {"timems", Part::kTime}}};

  std::vector<Part> parts_;
};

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
    if (i == words.size() || !words[i].starts_with('@')) continue;
    const std::string time = words[i++].substr(1);
    if (MayGroupThousands(time)) {
      return absl::InvalidArgumentError(absl::StrCat(
          where, ": the point in ", Quote(time),
          " may mark thousands or a fraction; write whole milliseconds, with no point"));
    }
    NOGUESS_TRY(TimeLastMove(time, where, moves));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status AppendMoveJson(const Json& json, std::vector<Move>& moves) {
  if (json.type == Json::Type::kScalar) return AppendMoves(json.text, json.where, moves);
  static const auto* const kKeys = new std::vector<std::string>{"action", "cell", "timeMs"};
  NOGUESS_TRY(json.CheckKeys(*kKeys));
  NOGUESS_ASSIGN(const std::optional<std::string> word, json.Text("action"));
  const std::optional<Action> action = ParseAction(word.value_or(""));
  const Json* place = json.Find("cell");
  if (!action || place == nullptr)
    return json.Error("a move needs a cell and an action: open, flag or chord");
  NOGUESS_ASSIGN(const Cell cell, ParseCellJson(*place));
  moves.push_back({*action, cell});
  NOGUESS_ASSIGN(const std::optional<std::string> time, json.Text("timeMs"));
  return time ? TimeLastMove(*time, json.where, moves) : absl::OkStatus();
}

absl::StatusOr<std::vector<Move>> ReadMoves(TextSource source) {
  std::vector<Move> moves;
  for (std::optional<MovesHeader> header;;) {
    const std::string where = source.Where(source.line());
    const std::optional<std::string> line = source.ReadLine();
    NOGUESS_TRY(source.status());
    if (!line && moves.empty())
      return absl::InvalidArgumentError(source.name() + ": there is no move in it");
    if (!line) return moves;
    if (line->starts_with("```") || line->starts_with("sep=")) continue;
    if (moves.empty()) {
      NOGUESS_ASSIGN(std::optional<MovesHeader> found, MovesHeader::Read(*line, where));
      if (found) {
        header = std::move(found);
        continue;
      }
    }
    NOGUESS_ASSIGN(const std::string move, header ? header->Reorder(*line, where) : *line);
    NOGUESS_TRY(AppendMoves(move, where, moves));
  }
}

}  // namespace noguess

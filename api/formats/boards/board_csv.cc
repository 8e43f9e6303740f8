#include "noguess/api/formats/boards/board_csv.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "noguess/api/calls/rows.h"
#include "noguess/api/formats/boards/board_json.h"
#include "noguess/api/formats/drawings/zone_lines.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/orders/figures.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/grid.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr size_t kLongestCsvRecord = size_t{1} << 20;

// Also true behind spaces and quotes, which spreadsheets skip, and behind the ' that guards a
// formula.
bool StartsAFormula(std::string_view text) {
  const size_t first = text.find_first_not_of(" '\"");
  return first != std::string_view::npos &&
         std::string_view("=+-@\t\r\n").find(text[first]) != std::string_view::npos;
}

// Puts in or takes out the ' wherever a spreadsheet's cell may begin. One that splits at semicolons
// does not see the title's quotes, and so also ends a row at a line break.
std::string WithGuards(std::string title, bool wanted) {
  for (size_t at = 0; at < title.size(); ++at) {
    if ((at > 0 && title[at - 1] != ';' && title[at - 1] != '\n') ||
        !StartsAFormula(std::string_view(title).substr(at)))
      continue;
    if (wanted) title.insert(at, "'");
    if (!wanted && title[at] == '\'') title.erase(at, 1);
  }
  return title;
}

std::string TitleField(const std::string& title) {
  if (title.empty()) return "";
  std::vector<std::string> lines = absl::StrSplit(title, '\n');
  for (std::string& line : lines) line = OneLine(line);
  return absl::StrCat(
      "\"", absl::StrReplaceAll(WithGuards(absl::StrJoin(lines, "\n"), true), {{"\"", "\"\""}}),
      "\"");
}

// Nothing while a quoted field is still open.
std::optional<std::vector<std::string>> SplitFields(std::string_view record, char separator) {
  std::vector<std::string> fields(1);
  bool quoted = false;
  for (size_t i = 0; i < record.size(); ++i) {
    const char c = record[i];
    if (c == '"' && quoted && record.substr(i).starts_with("\"\"")) {
      fields.back() += record[i++];
    } else if (c == '"' && (quoted || Trim(fields.back()).empty())) {
      if (!quoted) fields.back().clear();
      quoted = !quoted;
    } else if (c == separator && !quoted) {
      fields.emplace_back();
    } else {
      fields.back() += c;
    }
  }
  if (quoted) return std::nullopt;
  return fields;
}

// A row is read as the JSON object with the same keys, so that the two cannot drift apart.
Json AsObject(const std::vector<std::string>& names, const std::vector<std::string>& fields,
              const std::string& where) {
  Json object{Json::Type::kObject, where};
  Json start{Json::Type::kObject, where, "start"};
  for (size_t i = 0; i < std::min(names.size(), fields.size()); ++i) {
    Json value{Json::Type::kScalar, where, names[i], Trim(fields[i])};
    if (value.text.empty()) continue;
    if (value.key == "title" || value.key == "rows")
      value.text = WithGuards(std::move(value.text), false);
    if (value.key == "mines") value.key = "minecount";
    if (value.text.ends_with(".0") && value.key != "title" && value.key != "rows" &&
        value.key != "zones")
      value.text.resize(value.text.size() - 2);
    if (value.key == "rows" || value.key == "zones") {
      value.type = Json::Type::kList;
      for (std::string& row : Split(value.text, "/|\n"))
        value.children.push_back({Json::Type::kScalar, where, "", std::move(row)});
    }
    const bool of_start = value.key == "startx" || value.key == "starty";
    if (of_start) value.key = value.key.substr(5);
    (of_start ? start : object).children.push_back(std::move(value));
  }
  // Half a start must not pass for one on the edge.
  if (start.children.size() == 1)
    start = {Json::Type::kScalar, where, "start", start.children[0].text};
  if (start.type == Json::Type::kScalar || !start.children.empty())
    object.children.push_back(std::move(start));
  return object;
}

class CsvColumns {
 public:
  // Nothing unless the line is a header with a column "rows" or "code".
  static std::optional<CsvColumns> FromHeader(const std::string& line);

  // The next board of `source`; nothing at its end. A further header takes the place of this one.
  absl::StatusOr<std::optional<BoardRecord>> Read(TextSource& source);

 private:
  // Whether the line has what looks like a board in one of the columns for that.
  bool HoldsBoard(const std::string& line) const;

  char separator_ = ',';
  std::vector<std::string> names_;
};

std::optional<CsvColumns> CsvColumns::FromHeader(const std::string& line) {
  for (const char separator : {',', ';', '\t', '|'}) {
    CsvColumns columns;
    columns.separator_ = separator;
    for (const std::string& name :
         SplitFields(line, separator).value_or(std::vector<std::string>()))
      columns.names_.push_back(KeyOf(Trim(name)));
    const auto holds_boards = [](const std::string& name) {
      return name == "rows" || name == "code";
    };
    if (std::any_of(columns.names_.begin(), columns.names_.end(), holds_boards)) return columns;
  }
  return std::nullopt;
}

bool CsvColumns::HoldsBoard(const std::string& line) const {
  const std::optional<std::vector<std::string>> fields = SplitFields(line, separator_);
  if (!fields) return true;
  for (size_t i = 0; i < std::min(names_.size(), fields->size()); ++i) {
    const std::string text = Trim((*fields)[i]);
    if (names_[i] == "code" && LooksLikeShareCode(text)) return true;
    if (names_[i] == "rows" && text.find_first_of("/|") != std::string::npos &&
        Lower(text).find_first_not_of(std::string(kBoardLetters) + "#/| _'") == std::string::npos)
      return true;
  }
  return false;
}

absl::StatusOr<std::optional<BoardRecord>> CsvColumns::Read(TextSource& source) {
  for (;;) {
    const std::string where = source.Where(source.line());
    std::optional<std::string> record = source.ReadLine();
    if (!record) return std::nullopt;
    if (record->find_first_not_of(" \t,;|\"\x1a") == std::string::npos) continue;
    if (!HoldsBoard(*record)) {
      if (record->starts_with('#') || record->starts_with("```")) continue;
      if (std::optional<CsvColumns> columns = FromHeader(*record)) {
        *this = *std::move(columns);
        continue;
      }
    }
    std::optional<std::vector<std::string>> fields = SplitFields(*record, separator_);
    while (!fields) {
      const std::optional<std::string> more = source.ReadLine();
      if (!more || record->size() > kLongestCsvRecord)
        return absl::InvalidArgumentError(where + ": a quote is never closed");
      absl::StrAppend(&*record, "\n", *more);
      if (more->find('"') != std::string::npos) fields = SplitFields(*record, separator_);
    }
    while (fields->size() > names_.size() && Trim(fields->back()).empty()) fields->pop_back();
    if (fields->size() > names_.size()) {
      return absl::InvalidArgumentError(absl::StrCat(
          where, ": this row has ", fields->size(), " fields, but the header has ", names_.size()));
    }
    return ParseBoardJson(AsObject(names_, *fields, where));
  }
}

// Version 3 brought the other grids.
constexpr bool HasGridColumns(int version) { return version >= 3; }

bool HasColumn(const Figure& figure, int version) {
  return figure.stated.plain != nullptr && figure.since_version <= version;
}

std::string HeaderOf(int version, bool with_zones) {
  std::string header =
      "index,title,width,height,mine_count,start_x,start_y,kind,level,three_bv,openings,method,"
      "generator_version,rows,code";
  for (const Figure& figure : kFigures) {
    if (HasColumn(figure, version)) absl::StrAppend(&header, ",", figure.stated.plain);
  }
  return absl::StrCat(header, HasGridColumns(version) ? ",grid,wrap" : "",
                      with_zones ? ",zones\n" : "\n");
}

// What a spreadsheet would run as a formula in a title or in the rows gets a ' before it.
void AppendCsvRow(const BoardRecord& record, int version, bool with_zones, std::string& out) {
  const Board& board = record.board;
  const Size size = board.mines.size();
  absl::StrAppend(&out, record.index.value_or(0), ",", TitleField(record.title), ",", size.width,
                  ",", size.height, ",", board.mines.Count(), ",",
                  board.start ? absl::StrCat(board.start->x, ",", board.start->y) : ",", ",",
                  KindName(board.kind), ",", board.level ? LevelName(*board.level) : "", ",",
                  board.metrics.three_bv, ",", board.metrics.openings, ",",
                  board.method == Method::kAuto ? "" : MethodName(board.method), ",",
                  board.generator_version);
  for (int y = 0; y < size.height; ++y) {
    out += y == 0 ? ',' : '/';
    AppendRow(board, y, out);
    if (y == 0 && out[out.size() - size.width] == kGivenAndHidden)
      out.insert(out.size() - size.width, "'");
  }
  absl::StrAppend(&out, ",", ShareCode(board));
  for (const Figure& figure : kFigures) {
    if (!HasColumn(figure, version)) continue;
    out += ',';
    const std::optional<int> value = figure.Of(board.difficulty, board.pace);
    if (!value || !board.difficulty) continue;
    out += figure.counts != nullptr ? absl::StrCat(*value)
                                    : ShortestDecimal(board.difficulty->ShareOf(*value));
  }
  if (HasGridColumns(version))
    absl::StrAppend(&out, ",", GridName(size.grid), size.wrap ? ",true" : ",false");
  if (with_zones)
    absl::StrAppend(&out, ",", absl::StripSuffix(ZoneLines(board.extra.zones, "/"), "/"));
  out += '\n';
}

}  // namespace

StreamWriter CsvWriter(int generator_version, bool with_zones) {
  return {
      .append = [=](const BoardRecord& record,
                    std::string& out) { AppendCsvRow(record, generator_version, with_zones, out); },
      .header = HeaderOf(generator_version, with_zones)};
}

bool IsCsvHeader(const std::string& line) { return CsvColumns::FromHeader(line).has_value(); }

absl::Status ReadCsv(const FoundBlock& header) {
  CsvColumns columns = CsvColumns::FromHeader(header.block.text).value_or(CsvColumns());
  for (TextSource& source = header.source;;) {
    const std::string where = source.Where(source.line());
    NOGUESS_ASSIGN(std::optional<BoardRecord> record, columns.Read(source));
    if (!record) return source.status();
    NOGUESS_TRY(header.visit(*std::move(record), where));
  }
}

}  // namespace noguess

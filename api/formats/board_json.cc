#include "noguess/api/formats/board_json.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/formats/api_json.h"
#include "noguess/api/formats/values.h"
#include "noguess/api/io/text.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

absl::StatusOr<std::optional<int>> OptionalInt(const Json& json, const char* key) {
  if (json.Find(key) == nullptr) return std::nullopt;
  return json.Int(key, 0);
}

absl::Status VisitBoardsIn(const Json& json, const BoardVisitor& visit) {
  for (const char* wrapper : {"board", "boards", "dailyBoards"}) {
    if (json.Find(wrapper) == nullptr) continue;
    for (const Json* inner : json.Items(wrapper)) NOGUESS_TRY(VisitBoardsIn(*inner, visit));
    return absl::OkStatus();
  }
  NOGUESS_ASSIGN(BoardRecord record, ParseBoardJson(json));
  return visit(std::move(record), json.where);
}

}  // namespace

void AppendJsonLine(const BoardRecord& record, std::string& out) {
  AppendBoardJson(record, out);
  out += '\n';
}

absl::Status ReadJsonBlock(const FoundBlock& found) {
  return VisitBoardsIn(found.block.json, found.visit);
}

absl::StatusOr<Cell> ParseCellJson(const Json& json) {
  if (json.type == Json::Type::kScalar) return ParseCell(json.where + ": cell", json.text);
  NOGUESS_TRY(json.CheckKeys({"x", "y"}));
  NOGUESS_ASSIGN(const int x, json.Int("x", 0));
  NOGUESS_ASSIGN(const int y, json.Int("y", 0));
  return Cell{x, y};
}

absl::StatusOr<std::vector<std::string>> ParseRowsJson(const Json& json) {
  std::vector<std::string> rows;
  for (const Json* row : json.Items("rows")) {
    if (row->type != Json::Type::kScalar) return row->Error("rows: each row is a string");
    std::erase_if(rows.emplace_back(row->text), absl::ascii_isspace);
  }
  return rows;
}

RowPlace RowPlaces(const Json& json) {
  return [&json](int row) {
    const std::vector<const Json*> rows = json.Items("rows");
    return absl::StrCat(row < std::ssize(rows) ? rows[row]->where : json.where, ": rows[", row,
                        "]");
  };
}

absl::StatusOr<BoardRecord> ParseBoardJson(const Json& json) {
  BoardFields fields;
  NOGUESS_ASSIGN(fields.rows, ParseRowsJson(json));
  NOGUESS_ASSIGN(fields.width, OptionalInt(json, "width"));
  NOGUESS_ASSIGN(fields.height, OptionalInt(json, "height"));
  NOGUESS_ASSIGN(fields.mine_count, OptionalInt(json, "mineCount"));
  if (const Json* start = json.Find("start")) {
    NOGUESS_ASSIGN(fields.start, ParseCellJson(*start));
  }
  BoardRecord record;
  std::string kind;
  std::string method;
  for (const auto& [key, field] : {std::pair{"code", &fields.code},
                                   {"title", &record.title},
                                   {"kind", &kind},
                                   {"method", &method}}) {
    NOGUESS_ASSIGN(const std::optional<std::string> text, json.Text(key));
    *field = text.value_or("");
  }
  fields.code = Trim(fields.code);
  NOGUESS_ASSIGN(record.board, ParseBoardFields(fields, json.where, RowPlaces(json)));
  NOGUESS_ASSIGN(record.index, OptionalInt(json, "index"));
  NOGUESS_ASSIGN(record.board.generator_version, json.Int("generatorVersion", 0));
  if (KeyOf(kind).ends_with("classic")) record.board.kind = Kind::kClassic;
  record.board.method = ParseMethod(method).value_or(Method::kAuto);
  return record;
}

}  // namespace noguess

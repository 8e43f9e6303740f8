#include "noguess/api/formats/boards/board_json.h"

#include <algorithm>
#include <array>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/calls/board_messages.h"
#include "noguess/api/calls/geojson.h"
#include "noguess/api/calls/json_codec.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/formats/drawings/drawing.h"
#include "noguess/api/formats/drawings/zone_lines.h"
#include "noguess/api/formats/maps/board_geojson.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// Of a Board's fields, those that a file is trusted for and has as plain values. What it says of
// its own difficulty is worked out again.
absl::Status ReadPlainFields(const Json& json, v1::Board& message) {
  constexpr std::array kOthers = {"rows",    "start",    "kind",       "method",           "level",
                                  "threeBv", "openings", "difficulty", "effectiveDensity", "zones",
                                  "map"};
  for (const Field& field : FieldsOf(message)) {
    if (std::ranges::count(kOthers, field.name) > 0) continue;
    NOGUESS_ASSIGN(const std::optional<std::string> text, json.Text(field.name));
    if (text) NOGUESS_TRY(Located(json.Find(field.name)->where, field.AddFromText(*text)));
  }
  return absl::OkStatus();
}

absl::Status FillMessage(const Json& json, const Fields& fields) {
  if (json.type != Json::Type::kObject) return json.Error("expected an object");
  for (const Field& field : fields) {
    for (const Json* item : json.Items(field.name)) {
      NOGUESS_TRY(field.kind() == ValueType::Kind::kMessage
                      ? FillMessage(*item, Message(field.type->value, field.Add()).fields())
                      : Located(item->where, field.AddFromText(item->text)));
    }
  }
  return absl::OkStatus();
}

absl::Status VisitBoardsIn(const Json& json, const BoardVisitor& visit) {
  if (Features::AreIn(json)) {
    NOGUESS_ASSIGN(BoardRecord record, ParseGeoJsonBoard(json));
    return visit(std::move(record), json.where);
  }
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
  // Allocating each board's rows would slow bulk output by a twentieth.
  thread_local std::vector<std::string> spare_rows;
  v1::Board message =
      ToMessage(record.board, record.index.value_or(0), record.title, std::move(spare_rows));
  out = ToJson(message, std::move(out));
  spare_rows = std::move(message.rows);
  out += '\n';
}

absl::Status ReadJsonBlock(const FoundBlock& found) {
  return VisitBoardsIn(found.block.json, found.visit);
}

absl::StatusOr<std::vector<std::string>> ParseRowsJson(const Json& json) {
  std::vector<std::string> rows;
  for (const Json* row : json.Items("rows")) {
    if (row->type != Json::Type::kScalar) return row->Error("rows: each row is a string");
    rows.push_back(row->text);
  }
  const auto has_space = [](const std::string& row) { return row.find(' ') != row.npos; };
  if (std::ranges::any_of(rows, has_space) && BlanksMayBeCells(rows))
    return json.Error("rows: their spaces may be cells; write each cell's character");
  for (std::string& row : rows) std::erase_if(row, absl::ascii_isspace);
  return rows;
}

absl::StatusOr<std::vector<v1::Zone>> ParseZonesJson(const Json& json) {
  std::vector<v1::Zone> zones;
  for (const Json* item : json.Items("zones")) {
    v1::Zone& zone = zones.emplace_back();
    if (item->type == Json::Type::kScalar) {
      NOGUESS_ASSIGN(zone, ParseZoneLine(item->text, item->where));
      continue;
    }
    NOGUESS_TRY(item->CheckKeys({"kind", "name", "cells", "mines"}));
    for (const Field& field : FieldsOf(zone)) {
      if (field.repeated()) continue;
      NOGUESS_ASSIGN(const std::optional<std::string> text, item->Text(field.name));
      if (text) NOGUESS_TRY(Located(item->where, field.AddFromText(*text)));
    }
    for (const Json* cell : item->Items("cells")) {
      NOGUESS_ASSIGN(zone.cells.emplace_back(), ParseCellJson(*cell));
    }
  }
  return zones;
}

absl::StatusOr<std::optional<v1::Map>> ParseMapJson(const Json& json) {
  const Json* value = json.Find("map");
  if (value == nullptr) return std::nullopt;
  if (value->type != Json::Type::kObject)
    return LooksLikeMapCode(value->text) ? std::optional(v1::Map{.code = value->text})
                                         : std::nullopt;
  v1::Map map;
  NOGUESS_TRY(FillMessage(*value, FieldsOf(map)));
  // Under that key, a studio may keep something else beside its boards.
  return map == v1::Map() ? std::nullopt : std::optional(std::move(map));
}

absl::StatusOr<Joins> ParseJoinsJson(const Json& json) {
  NOGUESS_ASSIGN(const std::optional<std::string> name, json.Text("grid"));
  NOGUESS_ASSIGN(const bool wrap, json.Bool("wrap"));
  NOGUESS_ASSIGN(const std::optional<v1::Map> map, ParseMapJson(json));
  std::optional<Grid> grid;
  if (name) {
    const absl::StatusOr<Grid> named = ParseGrid(*name);
    NOGUESS_TRY(Located(json.where, named.status()));
    grid = *named;
  }
  absl::StatusOr<Joins> joins = Joins::Read(grid, wrap, map);
  NOGUESS_TRY(Located(json.where, joins.status()));
  return joins;
}

RowPlace RowPlaces(const Json& json) {
  return [&json](int row) {
    const std::vector<const Json*> rows = json.Items("rows");
    return absl::StrCat(row < std::ssize(rows) ? rows[row]->where : json.where, ": rows[", row,
                        "]");
  };
}

absl::StatusOr<BoardRecord> ParseBoardJson(const Json& json) {
  v1::Board message;
  NOGUESS_TRY(ReadPlainFields(json, message));
  NOGUESS_ASSIGN(message.rows, ParseRowsJson(json));
  NOGUESS_ASSIGN(message.zones, ParseZonesJson(json));
  NOGUESS_ASSIGN(message.map, ParseMapJson(json));
  if (const Json* start = json.Find("start")) {
    NOGUESS_ASSIGN(message.start, ParseCellJson(*start));
  }
  message.code = Trim(message.code);
  BoardFields fields = BoardFieldsOf(message);
  // In a file, a zero is meant.
  if (json.Find("mineCount") != nullptr) fields.mine_count = message.mine_count;
  BoardRecord record{.title = message.title.value_or("")};
  if (json.Find("index") != nullptr) record.index = message.index;
  NOGUESS_ASSIGN(record.board, ParseBoardFields(fields, json.where, RowPlaces(json)));
  record.board.generator_version = message.generator_version;
  NOGUESS_ASSIGN(const std::optional<std::string> kind, json.Text("kind"));
  NOGUESS_ASSIGN(const std::optional<std::string> method, json.Text("method"));
  if (KeyOf(kind.value_or("")).ends_with("classic")) record.board.kind = Kind::kClassic;
  record.board.method = ParseMethod(method.value_or("")).value_or(Method::kAuto);
  return record;
}

}  // namespace noguess

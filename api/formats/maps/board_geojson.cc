#include "noguess/api/formats/maps/board_geojson.h"

#include <algorithm>
#include <cmath>

#include "noguess/api/calls/geojson.h"
#include "noguess/api/calls/json_codec.h"
#include "noguess/api/calls/zones.h"
#include "noguess/api/formats/boards/board_json.h"
#include "noguess/api/formats/maps/drawn_board.h"
#include "noguess/api/text/json_writer.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/geometry/maps/polygons.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

using Contents = DrawnBoard::Contents;
constexpr std::array<std::pair<const char*, bool Contents::*>, 4> kContentKeys = {
    {{"mine", &Contents::is_mine},
     {"start", &Contents::is_start},
     {"given", &Contents::is_given},
     {"hidden", &Contents::is_hidden}}};

// There, y goes up, an outline goes anticlockwise, and a ring ends where it began.
void WriteGeometry(const std::vector<Ring>& rings, double bottom, JsonWriter& json) {
  const auto is_outline = [](const Ring& ring) { return SignedArea(ring) > 0; };
  const bool has_parts = std::ranges::count_if(rings, is_outline) > 1;
  json.Object().Add("type", has_parts ? "MultiPolygon" : "Polygon").Key("coordinates").List();
  if (has_parts) json.List();
  for (const Ring& ring : rings) {
    if (&ring != rings.data() && is_outline(ring)) json.End().List();
    json.List();
    for (size_t left = ring.size() + 1; left > 0; --left) {
      const Point corner = ring[(left - 1) % ring.size()];
      json.List();
      for (const double length : {corner.x, bottom - corner.y})
        json.Literal(ShortestDecimal(std::round(length * 1e4) / 1e4 + 0.0));
      json.End();
    }
    json.End();
  }
  if (has_parts) json.End();
  json.End().End();
}

void WriteFeature(const Board& board, Cell cell, double bottom, JsonWriter& json) {
  const Size& size = board.mines.size();
  const Contents contents = DrawnBoard::ContentsAt(board, cell);
  json.Object().Add("type", "Feature").Add("id", CellName(cell)).Key("properties").Object();
  json.Key("cell").Literal(ToJson(FieldsOf(cell))).Key("neighbours").List();
  for (Cell other : Neighbours(size, cell)) json.Literal(ToJson(FieldsOf(other)));
  json.End();
  for (const auto& [key, member] : kContentKeys) {
    if (contents.*member || member == &Contents::is_mine) json.Add(key, contents.*member);
  }
  if (!contents.is_mine && !contents.is_hidden)
    json.Add("number", board.mines.CountAt(board.mines.SlotOf(cell)));
  WriteGeometry(Rings(size, cell), bottom, json.End().Key("geometry"));
  json.End();
}

// A table of attributes may have these as numbers.
absl::StatusOr<bool> TruthOf(const Json& properties, const char* key) {
  const Json* value = properties.Find(key);
  if (value != nullptr && (value->text == "0" || value->text == "1")) return value->text == "1";
  return properties.Bool(key);
}

absl::StatusOr<Board> BoardOfFeatures(DrawnBoard& drawn, const std::vector<v1::Zone>& zones) {
  NOGUESS_ASSIGN(Board board, drawn.ToBoard());
  NOGUESS_ASSIGN(board.extra.zones, ReadZones(zones, board.mines.size(), &board.mines));
  NOGUESS_TRY(CheckPuzzle(board.puzzle()));
  return board;
}

}  // namespace

absl::Status CheckFitsGeoJson(const Board& board) { return CheckCanBeDrawn("geojson", board); }

void AppendGeoJsonLine(const BoardRecord& record, std::string& out) {
  const Size& size = record.board.mines.size();
  JsonWriter json(std::move(out));
  json.Object().Add("type", "FeatureCollection");
  if (!record.title.empty()) json.Add("title", record.title);
  if (record.index) json.Add("index", *record.index);
  json.Add("width", size.width).Add("height", size.height).Add("grid", GridName(size.grid));
  if (size.wrap) json.Add("wrap", true);
  if (!record.board.extra.zones.empty()) {
    json.Key("zones").List();
    for (v1::Zone& zone : ToMessages(record.board.extra.zones))
      json.Literal(ToJson(FieldsOf(zone)));
    json.End();
  }
  json.Key("features").List();
  const double bottom = Extent(size).y;
  for (const Cell cell : CellSet::All(size).Cells()) WriteFeature(record.board, cell, bottom, json);
  out = json.FinishLine();
}

absl::StatusOr<BoardRecord> ParseGeoJsonBoard(const Json& json) {
  NOGUESS_ASSIGN(Features features, Features::Read(json));
  const auto says_mine = [](const Json* properties) { return properties->Find("mine") != nullptr; };
  if (std::ranges::none_of(features.properties, says_mine))
    return json.Error(
        "no feature has the property \"mine\", so this is a map and no board; order boards on it "
        "with --map");
  DrawnBoard drawn{std::move(features.cells)};
  for (const Json* properties : features.properties) {
    Contents& contents = drawn.contents.emplace_back();
    for (const auto& [key, member] : kContentKeys) {
      NOGUESS_ASSIGN(contents.*member, TruthOf(*properties, key));
    }
  }
  NOGUESS_ASSIGN(drawn.joins, ParseJoinsJson(json));
  NOGUESS_ASSIGN(drawn.width, json.Int("width", 0));
  NOGUESS_ASSIGN(drawn.height, json.Int("height", 0));
  NOGUESS_ASSIGN(const std::vector<v1::Zone> zones, ParseZonesJson(json));
  NOGUESS_ASSIGN(const std::optional<std::string> title, json.Text("title"));
  absl::StatusOr<Board> board = BoardOfFeatures(drawn, zones);
  NOGUESS_TRY(Located(json.where, board.status()));
  BoardRecord record{*std::move(board), std::nullopt, title.value_or("")};
  if (json.Find("index") != nullptr) {
    NOGUESS_ASSIGN(record.index, json.Int("index", 0));
  }
  return record;
}

}  // namespace noguess

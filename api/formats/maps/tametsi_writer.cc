#include <algorithm>
#include <cmath>
#include <pugixml.hpp>
#include <sstream>

#include "absl/strings/str_join.h"
#include "noguess/api/formats/maps/drawn_board.h"
#include "noguess/api/formats/maps/tametsi.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/digest/digest.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

void AddTag(pugi::xml_node parent, const char* tag, const std::string& text) {
  parent.append_child(tag).text() = text.c_str();
}

std::string PuzPoints(const Ring& points, Point origin = {}) {
  std::vector<std::string> numbers;
  for (const Point point : points) {
    for (const double length : {point.x - origin.x, point.y - origin.y})
      numbers.push_back(ShortestDecimal(std::round(length * kPuzScale * 1e3) / 1e3 + 0.0));
  }
  return absl::StrJoin(numbers, ",");
}

std::string PuzIds(const Size& size, const std::vector<Cell>& cells) {
  return absl::StrJoin(
      cells, ",", [&](std::string* out, Cell cell) { absl::StrAppend(out, size.IndexOf(cell)); });
}

void AddPuzNode(const Board& board, Cell cell, pugi::xml_node graph) {
  const Size& size = board.mines.size();
  const auto [is_mine, is_start, is_given, is_hidden] = DrawnBoard::ContentsAt(board, cell);
  const Point deep = Middle(size, cell);
  const Point middle = {std::round(deep.x * 100) / 100, std::round(deep.y * 100) / 100};
  pugi::xml_node node = graph.append_child("NODE");
  AddTag(node, "ID", PuzIds(size, {cell}));
  AddTag(node, "EDGES", PuzIds(size, Neighbours(size, cell)));
  AddTag(node, "POS", PuzPoints({middle}));
  const pugi::xml_node polygon = node.append_child("POLY");
  AddTag(polygon, "POINTS", PuzPoints(Outline(size, cell), middle));
  AddTag(polygon, "HIGHLIGHTS", "0,1");
  AddTag(polygon, "HIGHLIGHTS_TAPER_START", "true");
  AddTag(polygon, "HIGHLIGHTS_TAPER_END", "true");
  if (is_start || is_given) AddTag(node, "REVEALED", "true");
  AddTag(node, "HAS_MINE", is_mine ? "true" : "false");
  AddTag(node, "SECRET", is_hidden ? "true" : "false");
  AddTag(node, "NOGUESS_CELL", CellName(cell));
  if (is_start) AddTag(node, "NOGUESS_START", "true");
}

// A colour that the game does not know takes the first that no zone has.
void AddPuzColours(const Board& board, pugi::xml_node list) {
  std::vector<std::string> names;
  for (const bool is_dark : {false, true}) {
    for (size_t colour = 0; colour < kPuzColours.size(); ++colour)
      names.push_back(NameOfPuzColour(colour, is_dark));
  }
  const std::vector<Zone>& zones = board.extra.zones;
  // Cells with no colour are grey.
  const auto is_spare = [&](const std::string& name) {
    return !name.empty() && name != "grey" && std::ranges::count(zones, name, &Zone::name) == 0;
  };
  for (const Zone& zone : zones) {
    if (zone.kind != ZoneKind::kColour) continue;
    auto name = std::ranges::find(names, zone.name);
    if (name == names.end()) name = std::ranges::find_if(names, is_spare);
    const size_t place = (name - names.begin()) % names.size();
    const pugi::xml_node hint = list.append_child("HINT");
    AddTag(hint, "IDS", PuzIds(board.mines.size(), zone.cells));
    AddTag(hint, "COLOR", std::string(kPuzColours[place % kPuzColours.size()]));
    AddTag(hint, "IS_DARK", place < kPuzColours.size() ? "false" : "true");
    if (std::exchange(names[place], "") != zone.name) AddTag(hint, "NOGUESS_NAME", zone.name);
  }
}

void AddPuzLine(const Size& size, const Zone& zone, pugi::xml_node list) {
  const Point first = Middle(size, zone.cells.front());
  const pugi::xml_node hint = list.append_child("COLUMN_HINT");
  AddTag(hint, "IDS", PuzIds(size, zone.cells));
  AddTag(hint, "TEXT_LOCATION",
         PuzPoints({zone.kind == ZoneKind::kColumn ? Point{first.x, -0.6} : Point{-0.6, first.y}}));
  AddTag(hint, "TEXT_ROTATION", "0.0");
  AddTag(hint, "TEXT_SIZE_FACTOR", "1.0");
  if (size.map || zone.kind == ZoneKind::kOther) AddTag(hint, "BENT", "true");
  if (zone.kind == ZoneKind::kOther) AddTag(hint, "NOGUESS_NAME", zone.name);
}

}  // namespace

absl::Status CheckFitsPuz(const Board& board) {
  const Size& size = board.mines.size();
  NOGUESS_TRY(CheckCanBeDrawn("puz", board));
  if (size.wrap) return Invalid("format", "puz cannot show that edges are joined; use geojson");
  if (std::ranges::count(board.extra.zones, ZoneKind::kColour, &Zone::kind) >=
      2 * std::ssize(kPuzColours))
    return Invalid("format", "puz holds at most ", 2 * kPuzColours.size() - 1,
                   " colours; use geojson");
  for (const Cell cell : CellSet::All(size).Cells()) {
    if (Rings(size, cell).size() > 1)
      return Invalid("format", "puz has one outline for a cell, and ", CellName(cell),
                     " has a hole or several parts; use geojson");
  }
  return absl::OkStatus();
}

absl::Status WritePuz(const Document& document, const Sink& sink) {
  const BoardRecord& record = document.records.front();
  const Board& board = record.board;
  const Size& size = board.mines.size();
  pugi::xml_document xml;
  pugi::xml_node root = xml.append_child("PUZZLE");
  // The game lists levels by this, and its own end at X.
  AddTag(root, "ID", "Y" + ToHex(Sha256(ShareCode(board))).substr(0, 16));
  const pugi::xml_node meta = root.append_child("META");
  AddTag(meta, "TILE_TEXT", "NG");
  for (const char* tag : {"UNLOCKED_BY_AMOUNT", "REQUIRE_ALL_UNLOCK_PUZZLES", "REQUIRE_PERFECT"})
    AddTag(meta, tag, "false");
  AddTag(meta, "UNLOCK_PUZZLES", "");
  AddTag(meta, "UNLOCK_AMOUNT", "0");
  AddTag(meta, "NOGUESS_GRID", GridName(size.grid));
  AddTag(meta, "NOGUESS_SIZE", SizeName({size.width, size.height}));
  AddTag(root, "TITLE", OneLine(ToUtf8(record.title)));
  const pugi::xml_node graph = root.append_child("GRAPH");
  for (const Cell cell : CellSet::All(size).Cells()) AddPuzNode(board, cell, graph);
  AddPuzColours(board, root.append_child("HINT_LIST"));
  const pugi::xml_node lines = root.append_child("COLUMN_HINT_LIST");
  for (const Zone& zone : board.extra.zones) {
    if (zone.kind != ZoneKind::kColour) AddPuzLine(size, zone, lines);
  }
  AddTag(root, "TEXT", "");
  AddTag(root, "TEXT_POS", "0.0,0.0");
  AddTag(root, "CORNER_FLAG", size.grid == Grid::kHex ? "false" : "true");
  std::ostringstream text;
  xml.save(text, "  ", pugi::format_indent | pugi::format_no_declaration, pugi::encoding_utf8);
  return sink(text.str());
}

}  // namespace noguess

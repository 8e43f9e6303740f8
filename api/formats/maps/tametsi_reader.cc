#include <algorithm>
#include <map>
#include <pugixml.hpp>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/formats/maps/drawn_board.h"
#include "noguess/api/formats/maps/tametsi.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/game.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

std::string TagText(pugi::xml_node parent, const char* tag) {
  return Trim(parent.child_value(tag));
}

std::vector<std::string> TagItems(pugi::xml_node parent, const char* tag) {
  return Split(parent.child_value(tag), ", \t\n");
}

class PuzReader {
 public:
  absl::Status Load(TextSource& source) {
    NOGUESS_ASSIGN(text_, source.ReadAll());
    const pugi::xml_parse_result parsed =
        document_.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) return FaultAt(parsed.offset, Lower(parsed.description()));
    root_ = document_.child("PUZZLE");
    if (!root_.child("GRAPH")) return FaultAt(0, "it has no PUZZLE with a GRAPH");
    if (root_.next_sibling("PUZZLE"))
      return Fault(root_.next_sibling("PUZZLE"), "a file holds one PUZZLE");
    const auto nodes = root_.child("GRAPH").children("NODE");
    for (const pugi::xml_node node : nodes) {
      if (!index_of_id_.emplace(TagText(node, "ID"), index_of_id_.size()).second)
        return Fault(node, "the ID ", Quote(TagText(node, "ID")), " stands twice");
    }
    for (const pugi::xml_node node : nodes) NOGUESS_TRY(ReadNode(node));
    return absl::OkStatus();
  }

  absl::StatusOr<FileContents> Contents() {
    const pugi::xml_node meta = root_.child("META");
    if (meta.child("NOGUESS_GRID")) {
      NOGUESS_ASSIGN(drawn.joins.grid, ParseGrid(TagText(meta, "NOGUESS_GRID")));
      NOGUESS_ASSIGN(const Size sides, ParseSize(TagText(meta, "NOGUESS_SIZE")));
      drawn.width = sides.width;
      drawn.height = sides.height;
    }
    NOGUESS_ASSIGN(Board board, drawn.ToBoard());
    for (const pugi::xml_node hint : root_.child("COLUMN_HINT_LIST").children("COLUMN_HINT"))
      NOGUESS_TRY(AddZone(hint, board));
    for (const pugi::xml_node hint : root_.child("HINT_LIST").children("HINT"))
      NOGUESS_TRY(AddZone(hint, board));
    NOGUESS_TRY(CheckPuzzle(board.puzzle()));
    const GivenPosition first{Game(board.puzzle()).position(), true, board.start};
    return FileContents{
        .board = std::move(board), .position = first, .title = TagText(root_, "TITLE")};
  }

  DrawnBoard drawn;

 private:
  template <typename... Words>
  absl::Status FaultAt(ptrdiff_t offset, const Words&... words) const {
    const auto line = 1 + std::ranges::count(std::string_view(text_).substr(0, offset), '\n');
    return absl::InvalidArgumentError(absl::StrCat("line ", line, ": ", words...));
  }
  template <typename... Words>
  absl::Status Fault(pugi::xml_node node, const Words&... words) const {
    return FaultAt(node.offset_debug(), words...);
  }

  absl::StatusOr<bool> Truth(pugi::xml_node parent, const char* tag) const {
    const std::string word = Lower(TagText(parent, tag));
    if (word.empty() || word == "true" || word == "false") return word == "true";
    return Fault(parent.child(tag), tag, " is ", Quote(word), ", and not true or false");
  }

  absl::StatusOr<Ring> Points(pugi::xml_node parent, const char* tag) const {
    const std::vector<std::string> numbers = TagItems(parent, tag);
    Ring points(numbers.size() / 2);
    bool is_sound = !points.empty() && numbers.size() % 2 == 0;
    for (size_t i = 0; is_sound && i < points.size(); ++i)
      is_sound = absl::SimpleAtod(numbers[2 * i], &points[i].x) &&
                 absl::SimpleAtod(numbers[2 * i + 1], &points[i].y);
    if (!is_sound) return Fault(parent, tag, " must have an x and a y for each point");
    return points;
  }

  absl::StatusOr<std::vector<int>> Indexes(pugi::xml_node parent, const char* tag) const {
    std::vector<int> indexes;
    for (const std::string& id : TagItems(parent, tag)) {
      const auto found = index_of_id_.find(id);
      if (found == index_of_id_.end())
        return Fault(parent.child(tag), tag, " has ", Quote(id), ", which is the ID of no NODE");
      indexes.push_back(found->second);
    }
    return indexes;
  }

  absl::Status ReadNode(pugi::xml_node node) {
    if (TagText(node, "ID").empty() || !node.child("POLY"))
      return Fault(node, "a NODE needs an ID and a POLY");
    NOGUESS_ASSIGN(const Ring at, Points(node, "POS"));
    if (at.size() > 1) return Fault(node, "POS must be one point");
    NOGUESS_ASSIGN(Ring outline, Points(node.child("POLY"), "POINTS"));
    for (Point& corner : outline)
      corner = {(corner.x + at[0].x) / kPuzScale, (corner.y + at[0].y) / kPuzScale};
    DrawnCell& cell = drawn.cells.emplace_back(
        DrawnCell{"node " + Quote(TagText(node, "ID")), {{std::move(outline)}}});
    NOGUESS_ASSIGN(cell.neighbours, Indexes(node, "EDGES"));
    if (node.child("NOGUESS_CELL")) {
      NOGUESS_ASSIGN(cell.place, ParseCell(cell.name, TagText(node, "NOGUESS_CELL")));
    }
    DrawnBoard::Contents& contents = drawn.contents.emplace_back();
    NOGUESS_ASSIGN(contents.is_mine, Truth(node, "HAS_MINE"));
    NOGUESS_ASSIGN(contents.is_given, Truth(node, "REVEALED"));
    NOGUESS_ASSIGN(contents.is_hidden, Truth(node, "SECRET"));
    NOGUESS_ASSIGN(contents.is_start, Truth(node, "NOGUESS_START"));
    return absl::OkStatus();
  }

  absl::StatusOr<std::string> ColourOf(pugi::xml_node hint) const {
    const std::string word = absl::AsciiStrToUpper(TagText(hint, "COLOR"));
    const size_t colour = std::ranges::find(kPuzColours, word) - kPuzColours.begin();
    if (colour == kPuzColours.size()) return Fault(hint, Quote(word), " is no COLOR of that game");
    NOGUESS_ASSIGN(const bool is_dark, Truth(hint, "IS_DARK"));
    return NameOfPuzColour(colour, is_dark);
  }

  absl::Status AddZone(pugi::xml_node hint, Board& board) const {
    std::vector<Zone>& zones = board.extra.zones;
    if (zones.size() == kMostZones)
      return Fault(hint, "a board has at most ", kMostZones, " zones");
    const Size& size = board.mines.size();
    NOGUESS_ASSIGN(const std::vector<int> indexes, Indexes(hint, "IDS"));
    if (indexes.empty()) return absl::OkStatus();
    CellSet cells(size);
    for (const int index : indexes) cells.Insert(drawn.cells[index].place.value_or(Cell()));
    const bool is_colour = hint.name() == std::string_view("HINT");
    Zone zone{is_colour ? ZoneKind::kColour : ZoneKind::kOther, TagText(hint, "NOGUESS_NAME"),
              cells.Cells()};
    if (zone.name.empty() && is_colour) {
      NOGUESS_ASSIGN(zone.name, ColourOf(hint));
    }
    for (const Zone& line :
         {Zone::Row(size, zone.cells[0].y), Zone::Column(size, zone.cells[0].x)}) {
      if (zone.name.empty() && line.cells == zone.cells) zone = line;
    }
    zone.mines = zone.CountIn(board.mines);
    // A line may have its count at both ends.
    if (!is_colour && std::ranges::count(zones, zone) > 0) return absl::OkStatus();
    if (zone.name.empty()) zone.name = absl::StrCat("line ", zones.size() + 1);
    zones.push_back(std::move(zone));
    return absl::OkStatus();
  }

  std::string text_;
  pugi::xml_document document_;
  pugi::xml_node root_;
  std::map<std::string, int> index_of_id_;
};

}  // namespace

bool LooksLikePuz(TextSource& source) {
  constexpr size_t kLongestPreamble = 4096;
  size_t ahead = 0;
  while (ahead < kLongestPreamble && absl::ascii_isspace(source.Peek(ahead))) ++ahead;
  if (source.Peek(ahead) != '<') return false;
  for (std::string head; ahead < kLongestPreamble && source.Peek(ahead) != TextSource::kEnd;
       ++ahead) {
    head += static_cast<char>(source.Peek(ahead));
    if (head.ends_with("<PUZZLE")) return true;
  }
  return false;
}

absl::StatusOr<FileContents> ReadPuz(TextSource& source) {
  PuzReader reader;
  NOGUESS_TRY(reader.Load(source));
  return reader.Contents();
}

absl::StatusOr<std::vector<DrawnCell>> ReadPuzCells(TextSource& source) {
  PuzReader reader;
  NOGUESS_TRY(reader.Load(source));
  return std::move(reader.drawn.cells);
}

}  // namespace noguess

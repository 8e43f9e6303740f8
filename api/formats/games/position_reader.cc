#include "noguess/api/formats/games/position_reader.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/calls/zones.h"
#include "noguess/api/formats/boards/board_json.h"
#include "noguess/api/formats/boards/board_reader.h"
#include "noguess/api/formats/boards/links.h"
#include "noguess/api/formats/games/jsminesweeper.h"
#include "noguess/api/formats/header_lines.h"
#include "noguess/api/formats/whole_file.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

absl::StatusOr<GivenPosition> WithTotal(GivenPosition given, std::optional<int> mines,
                                        const std::string& where) {
  if (!mines) return given;
  if (!given.has_total)
    return ParsePositionRows(
        PositionRows(given.position), mines, [&](int) { return where; },
        Joins::Of(given.position.size()), ToMessages(given.position.zones()));
  if (given.position.mine_count() == *mines) return given;
  return absl::InvalidArgumentError(absl::StrCat(where, ": the position says ",
                                                 given.position.mine_count(),
                                                 " mines, but --mines says ", *mines));
}

absl::StatusOr<GivenPosition> ParsePositionJson(const Json& json) {
  for (const char* wrapper : {"position", "stuckPosition", "paper"}) {
    if (const Json* inner = json.Find(wrapper)) return ParsePositionJson(*inner);
  }
  NOGUESS_ASSIGN(const std::vector<std::string> rows, ParseRowsJson(json));
  if (rows.empty()) return json.Error("a position needs rows");
  std::optional<int> total;
  if (json.Find("mineCount") != nullptr) {
    NOGUESS_ASSIGN(total, json.Int("mineCount", 0));
  }
  NOGUESS_ASSIGN(const Joins joins, ParseJoinsJson(json));
  NOGUESS_ASSIGN(const std::vector<v1::Zone> zones, ParseZonesJson(json));
  NOGUESS_ASSIGN(GivenPosition given,
                 ParsePositionRows(rows, total, RowPlaces(json), joins, zones));
  if (const Json* start = json.Find("start")) {
    NOGUESS_ASSIGN(given.start, ParseCellJson(*start));
  }
  return given;
}

absl::StatusOr<GivenPosition> ParsePositionGrid(const Block& grid,
                                                const std::optional<MineHeading>& heading) {
  Drawing drawing = grid.drawing;
  for (MarkedLine& line : drawing.lines) {
    if (heading) absl::StrReplaceAll({{"M", "?"}, {"m", "?"}}, &line.marks);
  }
  NOGUESS_ASSIGN(const std::vector<std::string> rows, drawing.ReadRows(kOfPosition));
  NOGUESS_ASSIGN(GivenPosition given,
                 ParsePositionRows(rows, heading ? std::optional(heading->mines) : std::nullopt,
                                   drawing.place(), drawing.joins, drawing.zones));
  if (heading && heading->size != Size{given.position.size().width, given.position.size().height}) {
    return absl::InvalidArgumentError(absl::StrCat(grid.where, ": the heading says ",
                                                   SizeName(heading->size), ", but the rows make ",
                                                   SizeName(given.position.size())));
  }
  return given;
}

absl::StatusOr<GivenPosition> ParsePositionLink(const Block& line) {
  const absl::StatusOr<FileContents> contents = ParseLink(line.text);
  NOGUESS_TRY(Located(line.where, contents.ok() ? contents->position.status() : contents.status()));
  return contents->position;
}

bool IsHeadingOrLink(const std::string& line) {
  const std::optional<MineHeading> heading = ParseMineHeading(line);
  return (heading && heading->size.width > 1 && heading->size.height > 1) || IsLinkLine(line);
}

absl::Status ReadListedPositions(TextSource source, const PositionVisitor& visit,
                                 const Assumptions& assumed) {
  Scanner scanner(std::move(source), kOfPosition, IsHeadingOrLink, assumed);
  std::optional<MineHeading> heading;
  absl::Status empty_link;
  for (bool any = false;;) {
    NOGUESS_ASSIGN(const std::optional<Block> block, scanner.Next());
    if (!block) {
      if (!any) NOGUESS_TRY(empty_link);
      if (any && !heading) return absl::OkStatus();
      return absl::InvalidArgumentError(
          absl::StrCat(scanner.source().name(), ": a position is missing: rows of ?, F and digits",
                       scanner.AdviceOnComments("covered")));
    }
    const bool is_link = block->type == Block::Type::kLine && IsLinkLine(block->text);
    if (block->type == Block::Type::kComment) continue;
    if (block->type == Block::Type::kLine && !is_link) {
      if (IsGameNumberLink(block->text)) empty_link = GameNumberError(block->where);
      if (!heading) heading = ParseMineHeading(block->text);
      continue;
    }
    NOGUESS_ASSIGN(const GivenPosition given, is_link ? ParsePositionLink(*block)
                                              : block->type == Block::Type::kJson
                                                  ? ParsePositionJson(block->json)
                                                  : ParsePositionGrid(*block, heading));
    NOGUESS_TRY(visit(given, block->where));
    heading.reset();
    any = true;
  }
}

}  // namespace

bool BeginsWithCoveredCells(TextSource& file) {
  // To peek would decode it, and its reader may need the bytes.
  TextSource head(file.name(), std::string(file.head()));
  TextSource& source = file.may_be_binary() ? head : file;
  size_t ahead = 0;
  std::string drawn;
  for (int lines = 0; lines <= kMaxSide + kMostZones; ++lines) {
    const std::string line = PeekFilledLine(source, ahead).value_or("{");
    const std::string cells = CellsOf(line);
    const auto is_row_of = [&](const Notation& notation) {
      return cells.size() >= kMinSide &&
             std::ranges::all_of(cells, [&](char mark) { return notation.HasCell(mark, {}); });
    };
    // A pipe may have no further line until this board is answered.
    if (cells.starts_with('{') || IsOneLineBoard(line)) return false;
    if (is_row_of(kOfBoard) && cells.find_first_of(".*xXmM") != kNowhere) return false;
    if (is_row_of(kOfPosition)) drawn += cells;
    // Beside H, a ? is one of JSMinesweeper's mines.
    if (drawn.find_first_of("Hh") != kNowhere) return false;
    if (drawn.find('?') != kNowhere && drawn.find_first_of("012345678") != kNowhere) return true;
  }
  return false;
}

absl::Status ReadPositions(TextSource source, std::optional<int> mines,
                           const PositionVisitor& visit, const Assumptions& assumed) {
  const auto with_total = [&](const GivenPosition& read, const std::string& where) -> absl::Status {
    NOGUESS_ASSIGN(const GivenPosition given, WithTotal(read, mines, where));
    return visit(given, where);
  };
  const Format* format = WholeFileFormat(source);
  if (format == nullptr || format->file_reader.lists_positions)
    return ReadListedPositions(std::move(source), with_total, assumed);
  NOGUESS_ASSIGN(const GivenPosition given,
                 ReadWholeFile(*format, source, &FileContents::position));
  return with_total(given, source.name());
}

}  // namespace noguess

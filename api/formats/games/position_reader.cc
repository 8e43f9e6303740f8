#include "noguess/api/formats/games/position_reader.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/formats/boards/board_json.h"
#include "noguess/api/formats/boards/links.h"
#include "noguess/api/formats/games/jsminesweeper.h"
#include "noguess/api/formats/scanner.h"
#include "noguess/api/formats/whole_file.h"
#include "noguess/api/io/text.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

// minesweepr's x, dot and star, and JSMinesweeper's M.
constexpr std::string_view kOtherProgramsLetters = "x.*m";

absl::StatusOr<GivenPosition> WithTotal(GivenPosition given, std::optional<int> mines,
                                        const std::string& where) {
  if (!mines) return given;
  if (!given.has_total)
    return ParsePositionRows(
        PositionRows(given.position), mines, [&](int) { return where; },
        Joins::Of(given.position.size()));
  if (given.position.mine_count() == *mines) return given;
  return absl::InvalidArgumentError(absl::StrCat(where, ": the position says ",
                                                 given.position.mine_count(),
                                                 " mines, but --mines says ", *mines));
}

absl::StatusOr<GivenPosition> ParsePositionJson(const Json& json) {
  for (const char* wrapper : {"position", "stuckPosition"}) {
    if (const Json* inner = json.Find(wrapper)) return ParsePositionJson(*inner);
  }
  NOGUESS_ASSIGN(const std::vector<std::string> rows, ParseRowsJson(json));
  if (rows.empty()) return json.Error("a position needs rows");
  std::optional<int> total;
  if (json.Find("mineCount") != nullptr) {
    NOGUESS_ASSIGN(total, json.Int("mineCount", 0));
  }
  Joins joins;
  NOGUESS_ASSIGN(const std::optional<std::string> grid, json.Text("grid"));
  if (grid) {
    const absl::StatusOr<Grid> named = ParseGrid(*grid);
    NOGUESS_TRY(Located(json.where, named.status()));
    joins.grid = *named;
  }
  NOGUESS_ASSIGN(joins.wrap, json.Bool("wrap"));
  return ParsePositionRows(rows, total, RowPlaces(json), joins);
}

// minesweepr has x for a covered cell, a dot for a zero and * for a flag. Boards and other programs
// use those for other things, but only in its rows is no dot beside an x, as a zero has cascaded.
bool IsInMinesweeprStyle(const std::vector<std::string>& rows) {
  const auto is_at = [&](int x, int y, std::string_view letters) {
    return y >= 0 && y < std::ssize(rows) && x >= 0 && x < std::ssize(rows[y]) &&
           letters.find(rows[y][x]) != letters.npos;
  };
  bool has_covered = false;
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      if (is_at(x, y, "?Hh")) return false;
      has_covered |= is_at(x, y, "xX");
      if (!is_at(x, y, ".")) continue;
      for (const auto [dx, dy] : Patch::Drawn("###/#.#/###")) {
        if (is_at(x + dx, y + dy, "xX*")) return false;
      }
    }
  }
  return has_covered;
}

std::vector<std::string> PlainRows(const Block& grid, bool under_heading) {
  std::vector<std::string> rows = grid.rows;
  const auto replace =
      [&](std::initializer_list<std::pair<absl::string_view, absl::string_view>> pairs) {
        for (std::string& row : rows) absl::StrReplaceAll(pairs, &row);
      };
  if (grid.joins.Sized(0, 0).plain() && IsInMinesweeprStyle(rows))
    replace({{".", "0"}, {"x", "?"}, {"X", "?"}, {"*", "F"}});
  // A printed grid has a dot for a zero, and marks a hint on covered cells and flags.
  if (grid.labelled) replace({{".", "0"}, {"o", "?"}, {"*", "?"}, {"!", "F"}});
  if (under_heading) replace({{"M", "?"}, {"m", "?"}});
  return rows;
}

absl::StatusOr<GivenPosition> ParsePositionGrid(const Block& grid,
                                                const std::optional<MineHeading>& heading) {
  NOGUESS_ASSIGN(GivenPosition given,
                 ParsePositionRows(PlainRows(grid, heading.has_value()),
                                   heading ? std::optional(heading->mines) : std::nullopt,
                                   grid.place(), grid.joins));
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

absl::Status ReadListedPositions(TextSource source, const PositionVisitor& visit, Joins assumed) {
  Scanner scanner(std::move(source), kPositionLetters, IsHeadingOrLink, kOtherProgramsLetters);
  scanner.Assume(assumed);
  std::optional<MineHeading> heading;
  absl::Status empty_link;
  for (bool any = false;;) {
    NOGUESS_ASSIGN(const std::optional<Block> block, scanner.Next());
    if (!block) {
      if (!any) NOGUESS_TRY(empty_link);
      return any && !heading
                 ? absl::OkStatus()
                 : absl::InvalidArgumentError(scanner.source().name() +
                                              ": a position is missing: rows of ?, F and digits");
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

absl::Status ReadPositions(TextSource source, std::optional<int> mines,
                           const PositionVisitor& visit, Joins assumed) {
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

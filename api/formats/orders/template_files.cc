// People draw a template in one of three ways, and all three mean the same:
//
//     _??_??_        ?? ??         ,?,?,,?,?,
//     ???????       ???????        ?,?,?,?,?,?,?
//     __???__         ???          ,,?,?,?,,
//
// The first may also have a space after each cell. Hexagons that are spaced so need no gaps: each
// row's indentation says where it lies. Colours follow as a second block, after an empty line or a
// line that says so.

#include "noguess/api/formats/orders/template_files.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "noguess/api/calls/templates.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/formats/drawings/drawing.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/share_code.h"
#include "noguess/solver/grid.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

bool AnyRow(const Drawing& drawing, const auto& test) {
  return std::ranges::any_of(drawing.lines, test, &MarkedLine::marks);
}

bool HasCellsSideBySide(const std::string& row) {
  return std::ranges::adjacent_find(row, [](char a, char b) {
           return CellsOf(std::string{a, b}).size() == 2;
         }) != row.end();
}

// `gaps` gets the places of the lines that follow an empty one.
absl::Status ReadLines(TextSource& source, const Legend& legend, Drawing& drawing,
                       std::vector<size_t>& gaps) {
  const auto is_of_words = [](char mark) {
    return (absl::ascii_isalnum(mark) || mark == MarkedLine::kLetter) &&
           (!kOfTemplate.HasCell(mark, {}) || absl::ascii_tolower(mark) == kGiven);
  };
  for (bool follows_gap = false; drawing.lines.size() <= kMostTemplateRows;) {
    const std::string where = source.Where(source.line());
    const std::optional<std::string> read = source.ReadLine();
    if (!read) break;
    const std::string text = Trim(WithoutTypography(*read));
    if (IsJoinsLine(text)) {
      NOGUESS_ASSIGN(drawing.joins, ParseJoinsLine(text, where));
      continue;
    }
    MarkedLine line = legend.Mark(*read, where);
    // Some people draw with #, and that must not pass for a comment.
    const size_t remark = std::min(line.marks.find('#'), line.marks.size());
    if (std::ranges::any_of(line.marks.substr(remark), is_of_words)) line.marks.erase(remark);
    const std::string cells = drawing.blank != 0 ? line.marks : CellsOf(line.marks);
    follows_gap |= CellsOf(text).empty() && !drawing.lines.empty();
    if (cells.empty() || cells.starts_with("//") || cells.starts_with("```") ||
        text.starts_with("sep="))
      continue;
    if (std::exchange(follows_gap, false)) gaps.push_back(drawing.lines.size());
    drawing.lines.push_back(std::move(line));
  }
  NOGUESS_TRY(source.status());
  return drawing.lines.empty() ? Invalid(source.name(), "there is no template in it")
                               : absl::OkStatus();
}

// Takes the second block out of `drawing`, with a heading; nothing if there is none.
absl::StatusOr<std::vector<MarkedLine>> TakeColours(Drawing& drawing,
                                                    const std::vector<size_t>& gaps) {
  std::vector<MarkedLine>& lines = drawing.lines;
  auto first = std::ranges::find_if(
      lines, [](const MarkedLine& line) { return HeadsColours(CellsOf(line.marks)); });
  if (first == lines.end() && gaps == std::vector{lines.size() / 2}) {
    const auto half = lines.begin() + std::ssize(lines) / 2;
    std::string marks;
    for (auto line = half; line != lines.end(); ++line) marks += Lower(line->marks);
    const auto is_only_a_colour = [](char mark) {
      return absl::ascii_isalpha(mark) && !kOfTemplate.HasCell(mark, {});
    };
    if (std::ranges::any_of(marks, is_only_a_colour)) {
      first = lines.insert(half, {half->where, kColoursHeading});
    } else if (marks.find(kGiven) != kNowhere) {
      return Invalid(half->where,
                     "these may be colours or more cells; put a line \"colours\" before ",
                     "them, or take the empty line out");
    }
  }
  std::vector<MarkedLine> colours(first, lines.end());
  lines.erase(first, lines.end());
  if (lines.empty())
    return Invalid(colours.front().where, "the cells come first, and then their colours");
  return colours;
}

// Leaves a character for each place, with a space for a gap.
absl::Status PlaceHexagons(Drawing& drawing, size_t pitch) {
  // Where a column begins, in even and in odd rows.
  const size_t even = drawing.lines[0].marks.find_first_not_of(' ') % pitch;
  const size_t odd = even + (drawing.lines[1].marks.find_first_not_of(' ') + pitch - even) % pitch;
  for (size_t y = 0; y < drawing.lines.size(); ++y) {
    MarkedLine& line = drawing.lines[y];
    const std::string drawn = std::exchange(line.marks, "");
    for (size_t at = 0; (at = drawn.find_first_not_of(' ', at)) != kNowhere; ++at) {
      const size_t offset = at + 2 * pitch - (y % 2 == 0 ? even : odd);
      if (offset % pitch != 0)
        return Invalid(line.where, "its hexagons are not in line with those of the other rows");
      line.marks.resize(offset / pitch, ' ');
      line.marks += drawn[at];
    }
  }
  return absl::OkStatus();
}

absl::Status MakeGapsPlain(Drawing& drawing) {
  const bool is_table = drawing.IsTable();
  for (const MarkedLine& line : drawing.lines) {
    if (is_table && HasCellsSideBySide(line.marks))
      return Invalid(line.where, "a cell of a table has one character");
  }
  drawing.TakeSeparatorsOut();
  for (MarkedLine& line : drawing.lines) {
    std::ranges::replace(line.marks, '\t', ' ');
    line.marks.erase(line.marks.find_last_not_of(' ') + 1);
  }
  const bool is_spaced = !is_table && !AnyRow(drawing, HasCellsSideBySide);
  const size_t pitch = is_spaced && drawing.joins.are_staggered() ? drawing.StaggeredPitch() : 0;
  if (pitch > 0) NOGUESS_TRY(PlaceHexagons(drawing, pitch));
  size_t margin = kNowhere, width = 0;
  for (const MarkedLine& line : drawing.lines)
    margin = std::min(margin, line.marks.find_first_not_of(' '));
  for (MarkedLine& line : drawing.lines) {
    width = std::max(width, line.marks.erase(0, margin).size());
    if (!is_spaced || pitch > 0) continue;
    if (line.marks.find("  ") != kNowhere)
      return Invalid(line.where, "with spaces between the cells, write _ for each gap, or draw ",
                     "hexagons with --grid hex");
    std::erase(line.marks, ' ');
  }
  // Otherwise a short row is more likely a slip.
  const bool leaves_ends_out =
      pitch > 0 ||
      (!is_spaced && !AnyRow(drawing, [](const std::string& row) { return row.ends_with(kGap); }) &&
       AnyRow(drawing, [](const std::string& row) { return row.find_first_of(" _") != kNowhere; }));
  for (MarkedLine& line : drawing.lines) {
    if (leaves_ends_out) line.marks.resize(width, kGap);
    std::ranges::replace(line.marks, ' ', kGap);
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status ReadTemplateFile(TextSource source, OrderText& order, const Legend& legend) {
  Drawing drawing{.blank = legend.MarkOf(" ")};
  std::vector<size_t> gaps;
  NOGUESS_TRY(ReadLines(source, legend, drawing, gaps));
  NOGUESS_ASSIGN(const std::vector<MarkedLine> colours, TakeColours(drawing, gaps));
  if (drawing.joins.grid && !order["grid"]) order["grid"] = GridName(*drawing.joins.grid);
  if (drawing.joins.wrap == true) order["wrap"] = "true";
  drawing.joins.grid = ParseGrid(order["grid"].value_or("")).value_or(Grid::kSquare);
  if (drawing.joins.map && !order["map"]) order["map"] = MapCode(*drawing.joins.map);
  if (const std::optional<std::string>& code = order["map"]) {
    NOGUESS_ASSIGN(drawing.joins.map, ParseMapCode(*code));
    drawing.joins.grid = Grid::kMap;
  }
  if (drawing.blank == 0) NOGUESS_TRY(MakeGapsPlain(drawing));
  NOGUESS_ASSIGN(std::vector<std::string> rows, drawing.ReadRows(kOfTemplate));
  for (const MarkedLine& line : colours)
    rows.push_back(CellsOf(drawing.lines.emplace_back(line).marks));
  NOGUESS_TRY(ParseTemplate(rows, drawing.joins, drawing.place()).status());
  order["template"] = absl::StrJoin(rows, ",");
  return absl::OkStatus();
}

}  // namespace noguess

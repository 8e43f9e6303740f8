// People draw a template in one of three ways, and all three mean the same:
//
//     _??_??_        ?? ??         ,?,?,,?,?,
//     ???????       ???????        ?,?,?,?,?,?,?
//     __???__         ???          ,,?,?,?,,
//
// The first may also have a space after each cell.

#include "noguess/api/formats/orders/template_files.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "noguess/api/calls/templates.h"
#include "noguess/api/formats/grid_lines.h"
#include "noguess/api/io/text.h"
#include "noguess/solver/grid.h"
#include "noguess/solver/reason.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

constexpr const char* kTableSeparators = ",;\t";

struct Drawing {
  template <typename Test>
  bool AnyRow(Test test) const {
    return std::ranges::any_of(rows, test);
  }

  std::vector<std::string> rows;
  std::vector<std::string> places;
  Joins joins;
};

absl::StatusOr<Drawing> ReadDrawing(TextSource& source) {
  Drawing drawing;
  while (drawing.rows.size() <= kMaxGridSide) {
    const std::string where = source.Where(source.line());
    const std::optional<std::string> read = source.ReadLine();
    if (!read) break;
    std::string line = WithoutTypography(*read);
    line.erase(std::min(line.find(" #"), line.size()));
    line.erase(line.find_last_not_of(' ') + 1);
    const std::string text = Trim(line);
    if (IsJoinsLine(text)) {
      NOGUESS_ASSIGN(drawing.joins, ParseJoinsLine(text, where));
      continue;
    }
    // Some people draw with #, and that must not pass for a comment.
    const bool is_comment =
        text.starts_with("//") ||
        (text.starts_with('#') && std::ranges::any_of(text, absl::ascii_isalnum));
    if (CellsOf(text).empty() || is_comment || text.starts_with("```") || text.starts_with("sep="))
      continue;
    drawing.rows.push_back(std::move(line));
    drawing.places.push_back(where);
  }
  NOGUESS_TRY(source.status());
  if (drawing.rows.empty()) return Invalid(source.name(), "there is no template in it");
  return drawing;
}

absl::Status BlanksFromTable(Drawing& drawing) {
  for (size_t y = 0; y < drawing.rows.size(); ++y) {
    std::string row;
    for (const absl::string_view field :
         absl::StrSplit(drawing.rows[y], absl::ByAnyChar(kTableSeparators))) {
      const std::string cell = CellsOf({field.data(), field.size()});
      if (cell.size() > 1) return Invalid(drawing.places[y], "a cell of a table has one character");
      row += cell.empty() ? " " : cell;
    }
    drawing.rows[y] = row.erase(row.find_last_not_of(' ') + 1);
  }
  return absl::OkStatus();
}

// With spaces between the cells, one that is left blank cannot be told from the slant of a hex
// board.
absl::Status TakeSpacesOut(Drawing& drawing, size_t margin) {
  for (size_t y = 0; y < drawing.rows.size(); ++y) {
    std::string& row = drawing.rows[y];
    if (row.find("  ", margin) != std::string::npos)
      return Invalid(drawing.places[y], "with spaces between the cells, write _ for each gap");
    std::erase(row, ' ');
  }
  return absl::OkStatus();
}

absl::Status MakeGapsPlain(Drawing& drawing) {
  const bool is_table = drawing.AnyRow(
      [](const std::string& row) { return Trim(row).find_first_of(kTableSeparators) != row.npos; });
  if (is_table) NOGUESS_TRY(BlanksFromTable(drawing));
  size_t margin = std::string::npos;
  for (const std::string& row : drawing.rows)
    margin = std::min(margin, row.find_first_not_of(" \t"));
  const bool is_spaced = !is_table && !drawing.AnyRow([](const std::string& row) {
    return std::ranges::adjacent_find(row, [](char a, char b) { return a > ' ' && b > ' '; }) !=
           row.end();
  });
  if (is_spaced) return TakeSpacesOut(drawing, margin);
  size_t width = 0;
  for (std::string& row : drawing.rows) width = std::max(width, row.erase(0, margin).size());
  // Otherwise a short row is more likely a slip.
  const bool leaves_ends_out = !drawing.AnyRow([](const std::string& row) {
    return row.ends_with(kGap);
  }) && drawing.AnyRow([](const std::string& row) { return row.find_first_of(" _") != row.npos; });
  for (std::string& row : drawing.rows) {
    if (leaves_ends_out) row.resize(width, kGap);
    std::ranges::replace(row, ' ', kGap);
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status ReadTemplateFile(TextSource source, OrderText& order) {
  NOGUESS_ASSIGN(Drawing drawing, ReadDrawing(source));
  NOGUESS_TRY(MakeGapsPlain(drawing));
  NOGUESS_TRY(ParseTemplate(drawing.rows, drawing.joins, [&](int row) {
                return drawing.places[row];
              }).status());
  order["template"] = absl::StrJoin(drawing.rows, ",");
  if (drawing.joins.grid && !order["grid"]) order["grid"] = GridName(*drawing.joins.grid);
  if (drawing.joins.wrap == true) order["wrap"] = "true";
  return absl::OkStatus();
}

}  // namespace noguess

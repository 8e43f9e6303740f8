#include "noguess/api/formats/grid_lines.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "noguess/api/calls/values.h"
#include "noguess/api/io/text.h"
#include "noguess/solver/grid.h"
#include "noguess/solver/status_macros.h"

namespace noguess {

std::string WithoutTypography(const std::string& line) {
  if (std::ranges::all_of(line, absl::ascii_isprint)) return line;
  return absl::StrReplaceAll(line, {{"\xef\xbb\xbf", ""},
                                    {"\xc2\xa0", " "},
                                    {"\xe2\x80\x8b", ""},
                                    {"\xe2\x80\xa6", "..."},
                                    {"\x1a", ""}});
}

std::string JoinsLine(const Size& size) {
  if (size.plain()) return "";
  return absl::StrCat("grid: ", GridName(size.grid), size.wrap ? ", wrap" : "", "\n");
}

// A title such as "Grid: 3 of 10" names no grid.
bool IsJoinsLine(std::string_view line) {
  const size_t colon = line.find(':');
  return colon < 8 && KeyOf(CellsOf(line.substr(0, colon))) == "grid" &&
         std::ranges::none_of(line, absl::ascii_isdigit);
}

absl::StatusOr<Joins> ParseJoinsLine(std::string_view line, const std::string& where) {
  Joins joins{Grid::kSquare, false};
  for (const std::string& word : Split(Lower(line.substr(line.find(':') + 1)), kCellSeparators)) {
    if (word.starts_with("wrap")) {
      joins.wrap = true;
      continue;
    }
    const absl::StatusOr<Grid> grid = ParseGrid(word);
    NOGUESS_TRY(Located(where, grid.status()));
    joins.grid = *grid;
  }
  return joins;
}

std::string CellsOf(std::string_view line) {
  std::string cells(line);
  std::erase_if(cells, [](char c) { return kCellSeparators.find(c) != std::string_view::npos; });
  return cells;
}

bool HasEmptyCell(std::string_view line) {
  std::string marks(line.substr(0, line.find_last_not_of(kCellSeparators)));
  marks.erase(0, marks.find_first_not_of(kCellSeparators));
  std::erase_if(marks, [](char c) { return c == ' ' || c == '"'; });
  return std::adjacent_find(marks.begin(), marks.end(), [](char a, char b) {
           return a == b && kCellSeparators.find(a) != std::string_view::npos;
         }) != marks.end();
}

bool IsItemNumber(std::string_view text) {
  return text.size() >= 2 && (text.ends_with('.') || text.ends_with(')')) &&
         std::all_of(text.begin(), text.end() - 1, absl::ascii_isdigit);
}

bool IsColumnHeading(std::string_view line) {
  const size_t first = line.find_first_not_of(kCellSeparators);
  if (first == std::string_view::npos || line[first] != 'A') return false;
  const std::vector<std::string> names = Split(line, kCellSeparators);
  for (int x = 0; x < std::ssize(names); ++x) {
    if (names[x] != ColumnName(x)) return false;
  }
  return names.size() >= kMinSide;
}

std::optional<std::string> LabelledCells(std::string_view line, int row) {
  // The last two are the edges of triangles.
  const std::vector<std::string> words = Split(line, std::string(kCellSeparators) + "/\\");
  if (words.size() < 2 || words[0] != std::to_string(row + 1)) return std::nullopt;
  std::string cells;
  for (auto word = words.begin() + 1; word != words.end(); ++word)
    cells += word->ends_with('%') || *word == "safe" || *word == "mine" ? "?" : *word;
  return cells;
}

}  // namespace noguess

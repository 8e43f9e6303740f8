#include "noguess/api/formats/boards/nested_lists.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/formats/header_lines.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// From -1 on: a mine, the numbers, none, covered, a flag, a question mark, none, and after a loss a
// wrong flag, the mine that was hit and another mine.
constexpr std::string_view kListedCells = "*012345678 ?F? F??";

absl::StatusOr<std::vector<std::string>> ReadListedRows(TextSource& source) {
  // Room for the largest board with a line for each cell.
  constexpr size_t kMostCharacters = size_t{1} << 20;
  std::string text;
  while (const std::optional<std::string> line = NextFilledLine(source)) {
    text += *line;
    if (text.size() > kMostCharacters) return absl::InvalidArgumentError("it is too long");
  }
  std::erase_if(text, absl::ascii_isspace);
  if (!text.ends_with("]]") && !text.ends_with("],]"))
    return absl::InvalidArgumentError("it is cut short, or more follows its lists");
  std::vector<std::string> rows;
  for (const std::string& list : Split(text, "]")) {
    if (list == ",") continue;
    if (!list.starts_with(rows.empty() ? "[[" : ",["))
      return absl::InvalidArgumentError("it is not one list of rows");
    std::string& row = rows.emplace_back();
    for (const std::string& word : Split(list.substr(2), ",")) {
      int value = 0;
      const bool known = absl::SimpleAtoi(word, &value) && value >= -1 &&
                         value < std::ssize(kListedCells) - 1 && kListedCells[value + 1] != ' ';
      if (!known) {
        return absl::InvalidArgumentError(
            absl::StrCat("row ", rows.size(),
                         ": a cell is 0 to 8, -1 for a mine, 10 if covered or 11 for a flag"));
      }
      row += kListedCells[value + 1];
    }
  }
  return rows;
}

}  // namespace

bool LooksLikeNestedLists(TextSource& source) {
  size_t ahead = 0;
  std::string start;
  while (start.size() < 3 && std::string_view("[[").starts_with(start)) {
    const std::optional<std::string> line = PeekFilledLine(source, ahead);
    if (!line) return false;
    start += *line;
    std::erase_if(start, absl::ascii_isspace);
  }
  return start.starts_with("[[") && (start[2] == '-' || absl::ascii_isdigit(start[2]));
}

absl::StatusOr<FileContents> ReadNestedLists(TextSource& source) {
  NOGUESS_ASSIGN(const std::vector<std::string> rows, ReadListedRows(source));
  const RowPlace place = [](int row) { return absl::StrCat("row ", row + 1); };
  FileContents contents;
  const auto has_covered = [](const std::string& row) {
    return row.find_first_of("?F") != row.npos;
  };
  if (std::ranges::any_of(rows, has_covered)) {
    NOGUESS_ASSIGN(contents.position, ParsePositionRows(rows, std::nullopt, place));
  } else {
    NOGUESS_ASSIGN(contents.board, ParseBoardRows(rows, place));
  }
  return contents;
}

}  // namespace noguess

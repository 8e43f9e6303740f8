#include "noguess/api/formats/boards/metasweeper_board.h"

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "noguess/api/formats/header_lines.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// A digit's emoji is that digit and two marks.
std::string WithoutEmoji(const std::string& row) {
  return absl::StrReplaceAll(row, {{"\ufe0f", ""},
                                   {"\u20e3", ""},
                                   {" ", ""},
                                   {"⬜", "U"},
                                   {"🚩", "F"},
                                   {"❓", "?"},
                                   {"💥", "X"},
                                   {"💣", "@"},
                                   {"❌", "#"}});
}

absl::StatusOr<std::vector<std::string>> ReadBoardSection(TextSource& source, Size size,
                                                          const std::string& name) {
  std::vector<std::string> rows;
  while (std::ssize(rows) < size.height) {
    rows.push_back(WithoutEmoji(NextFilledLine(source).value_or("")));
    if (std::ssize(rows.back()) != size.width) {
      return absl::InvalidArgumentError(
          absl::StrCat(name, " row ", rows.size(), " does not have ", size.width, " cells"));
    }
  }
  return rows;
}

absl::Status AddBoardSection(const std::string& name, const HeaderLines& header, TextSource& source,
                             FileContents& contents) {
  const bool real = name == "[real]";
  if (real ? contents.board.ok() : contents.position.ok())
    return absl::InvalidArgumentError(absl::StrCat("it has ", name, " twice"));
  NOGUESS_ASSIGN(const Size size, header.SizeAt("columns", "rows"));
  NOGUESS_ASSIGN(const int mines, header.IntAt("mines"));
  NOGUESS_ASSIGN(std::vector<std::string> rows, ReadBoardSection(source, size, name));
  const RowPlace place = [&](int row) { return absl::StrCat(name, " row ", row + 1); };
  if (real) {
    for (std::string& row : rows) absl::StrReplaceAll({{"@", "*"}}, &row);
    NOGUESS_ASSIGN(contents.board, ParseBoardRows(rows, place));
    return header.CheckMines(contents.board->mines.Count());
  }
  // What a loss has shown, the player did not see: a mine that was hit or shown, or a wrong flag.
  for (std::string& row : rows)
    absl::StrReplaceAll({{"U", "?"}, {"u", "?"}, {"X", "?"}, {"x", "?"}, {"@", "?"}, {"#", "F"}},
                        &row);
  NOGUESS_ASSIGN(contents.position, ParsePositionRows(rows, mines, place));
  return absl::OkStatus();
}

}  // namespace

bool LooksLikeMetasweeperBoard(TextSource& source) {
  size_t ahead = 0;
  return absl::StartsWithIgnoreCase(PeekFilledLine(source, ahead).value_or(""),
                                    "# MINESWEEPER-BOARD");
}

absl::StatusOr<FileContents> ReadMetasweeperBoard(TextSource& source) {
  HeaderLines header;
  FileContents contents;
  while (const std::optional<std::string> line = NextFilledLine(source)) {
    const std::string name = Lower(*line);
    if (name == "[real]" || name == "[view]") {
      NOGUESS_TRY(AddBoardSection(name, header, source, contents));
    } else if (!line->starts_with('#') && !header.Add(*line)) {
      return absl::InvalidArgumentError(
          absl::StrCat("line ", source.line() - 1, " is no key, and no row of its size"));
    }
  }
  if (contents.board.ok() || contents.position.ok()) return contents;
  return absl::InvalidArgumentError("it is cut short before [real] or [view]");
}

}  // namespace noguess

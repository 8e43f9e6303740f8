#include "noguess/api/formats/boards/links.h"

#include <algorithm>
#include <array>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "noguess/api/formats/games/jsminesweeper.h"
#include "noguess/api/io/url.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr const char* kLinkedCalculator =
    "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/";
// Each stands for five cells, the first in its high bit.
constexpr std::string_view kLinkDigits = "0123456789abcdefghijklmnopqrstuv";
constexpr int kCellsInLinkDigit = 5;
constexpr std::array<Size, 3> kLinkLevels = {{{9, 9}, {16, 16}, {30, 16}}};

int LinkDigitsFor(Size size) { return (size.area() + kCellsInLinkDigit - 1) / kCellsInLinkDigit; }

std::optional<std::string> LinkParameter(const std::string& line, const std::string& name) {
  // The ; is that of &amp;.
  for (const std::string& part : Split(PercentDecode(line), "?&;#\"'<>(), \t")) {
    if (absl::StartsWithIgnoreCase(part, absl::StrCat(name, "=")))
      return part.substr(name.size() + 1);
  }
  return std::nullopt;
}

// Not a title that mentions one.
bool IsOneWord(const std::string& line) { return line.find(' ') == line.npos; }

// A level, or the digits of the width and then those of the height, which has as many or one more.
absl::StatusOr<Size> ParseLinkSize(const std::string& text) {
  if (text.size() == 1 && text[0] >= '1' && text[0] <= '3') return kLinkLevels.at(text[0] - '1');
  Size size;
  if (!std::ranges::all_of(text, absl::ascii_isdigit) ||
      !absl::SimpleAtoi(text.substr(0, text.size() / 2), &size.width) ||
      !absl::SimpleAtoi(text.substr(text.size() / 2), &size.height))
    return absl::InvalidArgumentError("b is 1, 2 or 3, or a width and a height such as 3020");
  NOGUESS_TRY(CheckSize(size));
  return size;
}

absl::StatusOr<Board> ParseBoardLink(const std::string& line) {
  NOGUESS_ASSIGN(const Size size, ParseLinkSize(LinkParameter(line, "b").value_or("")));
  const std::string digits = Lower(LinkParameter(line, "m").value_or(""));
  if (std::ssize(digits) != LinkDigitsFor(size)) {
    return absl::InvalidArgumentError(absl::StrCat("on ", SizeName(size), ", m has ",
                                                   LinkDigitsFor(size),
                                                   " digits, but this one has ", digits.size()));
  }
  if (digits.find_first_not_of(kLinkDigits) != digits.npos)
    return absl::InvalidArgumentError("the digits of m are 0 to 9 and a to v");
  Board board{.mines = CellSet(size)};
  for (int index = 0; index < kCellsInLinkDigit * std::ssize(digits); ++index) {
    if ((kLinkDigits.find(digits[index / kCellsInLinkDigit]) & 16U >> index % kCellsInLinkDigit) ==
        0)
      continue;
    if (index >= size.area()) return absl::InvalidArgumentError("m has a mine after the last cell");
    board.mines.Insert(size.CellAt(index));
  }
  return board;
}

std::string LinkSizeText(Size size) {
  const auto* const level = std::ranges::find(kLinkLevels, size);
  if (level != kLinkLevels.end()) return absl::StrCat(level - kLinkLevels.begin() + 1);
  const int width_digits = static_cast<int>(absl::StrCat(size.width).size());
  const int height_digits = static_cast<int>(absl::StrCat(size.height).size());
  return absl::StrFormat("%0*d%0*d", height_digits - 1, size.width, width_digits, size.height);
}

}  // namespace

void AppendBoardLink(const BoardRecord& record, std::string& out) {
  const Size size = record.board.mines.size();
  std::vector<int> digits(LinkDigitsFor(size));
  for (const Cell mine : record.board.mines.Cells())
    digits[size.IndexOf(mine) / kCellsInLinkDigit] |= 16 >> size.IndexOf(mine) % kCellsInLinkDigit;
  absl::StrAppend(&out, kLinkedCalculator, "?b=", LinkSizeText(size), "&m=");
  for (const int digit : digits) out += kLinkDigits[digit];
  out += '\n';
}

bool IsLinkLine(const std::string& line) {
  return line.find_first_of("=%") != line.npos && IsOneWord(line) &&
         ((LinkParameter(line, "b") && LinkParameter(line, "m")) ||
          LinkParameter(line, "analysis"));
}

absl::StatusOr<FileContents> ParseLink(const std::string& line) {
  FileContents contents;
  if (const std::optional<std::string> analysis = LinkParameter(line, "analysis")) {
    contents.position = ParseAnalysis(*analysis);
    NOGUESS_TRY(Located("not a whole JSMinesweeper link", contents.position.status()));
  } else {
    contents.board = ParseBoardLink(line);
    NOGUESS_TRY(Located("not a whole ?b=&m= link", contents.board.status()));
  }
  return contents;
}

absl::Status ReadLinkLine(const FoundBlock& found) {
  const absl::StatusOr<FileContents> contents = ParseLink(found.block.text);
  return found.Pass(contents.ok() ? contents->board : contents.status());
}

bool IsGameNumberLink(const std::string& line) {
  const std::string text = Lower(line);
  return absl::StrContains(text, "minesweeper.online/") && absl::StrContains(text, "/game/");
}

absl::Status GameNumberError(const std::string& where) {
  return absl::InvalidArgumentError(
      where +
      ": this link holds only a game's number, and the board stays on minesweeper.online; give the "
      "board itself, as text or as a ?b=&m= link");
}

}  // namespace noguess

#include "noguess/api/formats/games/jsminesweeper.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "noguess/api/formats/drawings/drawing.h"
#include "noguess/api/formats/header_lines.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// Each digit of a link stands for the cell below it. A run of cells is its length, written in the
// digits that its cell has. H is covered, F a flag, I a covered mine, and O a flag in doubt.
constexpr std::string_view kAnalysisDigits =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
constexpr std::string_view kAnalysisCells =
    "000000000011111112222233333444455566678IIIIHHHHHHHHHHFFFFFFFFO";
static_assert(kAnalysisDigits.size() == kAnalysisCells.size());

int TakeBase62(std::string_view& digits, int count) {
  size_t value = 0;
  for (const char digit : digits.substr(0, count)) value = 62 * value + kAnalysisDigits.find(digit);
  digits.remove_prefix(count);
  return static_cast<int>(value);
}

absl::StatusOr<std::string> ExpandRuns(std::string_view digits, Size size) {
  const auto cell_of = [](char digit) { return kAnalysisCells[kAnalysisDigits.find(digit)]; };
  const auto area = static_cast<size_t>(size.area());
  std::string cells;
  while (!digits.empty() && cells.size() <= area) {
    const char cell = cell_of(digits[0]);
    const size_t zero = kAnalysisCells.find(cell);
    const size_t base = kAnalysisCells.rfind(cell) + 1 - zero;
    size_t length = 0;
    for (; !digits.empty() && cell_of(digits[0]) == cell && length <= area; digits.remove_prefix(1))
      length = base == 1 ? length + 1 : length * base + kAnalysisDigits.find(digits[0]) - zero;
    cells.append(length, cell);
  }
  if (cells.size() == area) return cells;
  return absl::InvalidArgumentError(absl::StrCat(
      "it has too ", cells.size() < area ? "few" : "many", " cells for ", SizeName(size)));
}

}  // namespace

std::optional<MineHeading> ParseMineHeading(const std::string& line) {
  const std::vector<std::string> parts = Split(
      absl::StrReplaceAll(Lower(line.substr(0, line.find_last_not_of(",;") + 1)), {{"×", "x"}}),
      "x");
  MineHeading heading;
  const bool numbers = parts.size() == 3 && absl::SimpleAtoi(parts[0], &heading.size.width) &&
                       absl::SimpleAtoi(parts[1], &heading.size.height) &&
                       absl::SimpleAtoi(parts[2], &heading.mines);
  if (!numbers) return std::nullopt;
  return heading;
}

bool LooksLikeMineFile(TextSource& source) {
  size_t ahead = 0;
  const auto heading = ParseMineHeading(PeekFilledLine(source, ahead).value_or(""));
  // "2x3x2" may also be a board's first row, but then no row has these letters.
  for (int y = 0; heading && y < heading->size.height; ++y) {
    const std::string row = Lower(CellsOf(PeekFilledLine(source, ahead).value_or("")));
    if (row.empty() || row.find_first_not_of("hfm?012345678") != row.npos) return false;
    if (row.find_first_of("hf?") != row.npos) return true;
  }
  return false;
}

absl::StatusOr<FileContents> ReadMineFile(TextSource& source) {
  const MineHeading heading =
      ParseMineHeading(NextFilledLine(source).value_or("")).value_or(MineHeading());
  NOGUESS_TRY(CheckSize(heading.size));
  std::vector<std::string> rows;
  int mines = 0;
  for (int y = 0; y < heading.size.height; ++y) {
    rows.push_back(absl::StrReplaceAll(Lower(CellsOf(NextFilledLine(source).value_or(""))),
                                       {{"f", "*"}, {"m", "*"}, {"?", "*"}, {"h", "."}}));
    if (std::ssize(rows[y]) != heading.size.width) {
      return absl::InvalidArgumentError(
          absl::StrCat("row ", y + 1, " does not have ", heading.size.width, " cells"));
    }
    mines += static_cast<int>(std::ranges::count(rows[y], '*'));
  }
  // JSMinesweeper signs with a line of words. Anything without a space might be a row or a board.
  while (const std::optional<std::string> line = NextFilledLine(source)) {
    if (line->find(' ') == line->npos || absl::ascii_isdigit(line->front()))
      return absl::InvalidArgumentError("it has more rows than its heading says");
  }
  FileContents contents;
  if (mines == heading.mines) {
    NOGUESS_ASSIGN(contents.board,
                   ParseBoardRows(rows, [](int row) { return absl::StrCat("row ", row + 1); }));
  }
  return contents;
}

absl::StatusOr<GivenPosition> ParseAnalysis(std::string_view digits) {
  constexpr size_t kHeaderDigits = 8;
  if (digits.size() < kHeaderDigits || digits.find_first_not_of(kAnalysisDigits) != digits.npos)
    return absl::InvalidArgumentError("it is cut short, or has more than letters and digits");
  const Size size{TakeBase62(digits, 2), TakeBase62(digits, 2)};
  const int total = TakeBase62(digits, 4);
  NOGUESS_TRY(CheckSize(size));
  NOGUESS_ASSIGN(const std::string cells, ExpandRuns(digits, size));
  CellSet counted(size);
  for (int index = 0; index < size.area(); ++index) {
    if (cells[index] == 'F' || cells[index] == 'I') counted.Insert(size.CellAt(index));
  }
  std::vector<std::string> rows(size.height);
  for (int index = 0; index < size.area(); ++index) {
    const Cell cell = size.CellAt(index);
    const char c = cells[index];
    // A number is written less the mines that are counted beside it.
    const int number = c - '0' + CountIn(counted.PatchAt(counted.SlotOf(cell)));
    rows[cell.y] += absl::ascii_isdigit(c) ? static_cast<char>('0' + std::min(number, 9))
                    : c == 'F' || c == 'O' ? 'F'
                                           : '?';
  }
  return ParsePositionRows(rows, total, [](int row) { return absl::StrCat("row ", row + 1); });
}

}  // namespace noguess

#include "noguess/api/formats/boards/tatham.h"

#include <openssl/sha.h>

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/formats/boards/board_code.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/verify.h"

namespace noguess {
namespace {

void XorWithStream(const std::string& key, std::string& bytes) {
  std::array<uint8_t, SHA_DIGEST_LENGTH> block{};
  for (size_t i = 0; i < bytes.size(); ++i) {
    if (i % block.size() == 0) {
      const std::string input = absl::StrCat(key, i / block.size());
      SHA1(reinterpret_cast<const uint8_t*>(input.data()), input.size(), block.data());
    }
    bytes[i] = static_cast<char>(bytes[i] ^ block[i % block.size()]);
  }
}

// Each half is XORed with a stream made from the other. Unmasking does the halves in the other
// order.
std::string SwitchMask(const std::string& bytes, int bits, bool unmask) {
  std::string front = bytes.substr(0, bytes.size() / 2);
  std::string back = bytes.substr(front.size());
  if (!unmask) XorWithStream(back, front);
  XorWithStream(front, back);
  if (bits % 8 != 0) back.back() = static_cast<char>(back.back() & (0xff00 >> bits % 8));
  if (unmask) XorWithStream(back, front);
  return front + back;
}

// Takes the digits that `text` starts with.
absl::StatusOr<int> TakeNumber(const char* field, std::string_view& text) {
  const size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  absl::StatusOr<int> number = ParseInt(field, text.substr(0, digits));
  text.remove_prefix(digits);
  return number;
}

bool Take(char letter, std::string_view& text) {
  if (!text.starts_with(letter)) return false;
  text.remove_prefix(1);
  return true;
}

absl::Status CheckIsOfSquares(int grid) {
  // As that game numbers and names them.
  constexpr std::array kGrids = {"Squares",
                                 "Squares wrapping",
                                 "Honeycomb",
                                 "Honeycomb wrapping",
                                 "Octagonal",
                                 "Triangular",
                                 "Triangular wrapping",
                                 "Snub-Square",
                                 "Cairo",
                                 "Kites",
                                 "Great Hexagonal",
                                 "Kagome",
                                 "Floret",
                                 "Dodecagonal",
                                 "Great-Dodecagonal",
                                 "Great-Great-Dodecagonal",
                                 "Compass-Dodecagonal",
                                 "Penrose Rhombs",
                                 "Hats",
                                 "Penrose Kite/Dart",
                                 "Spectres"};
  if (grid == 0) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("this game is on the grid t", grid, ", ",
                   grid < std::ssize(kGrids) ? kGrids.at(grid) : "which is unknown",
                   "; of Tatham's grids, only plain squares are read"));
}

std::string TathamId(const Board& board, bool masked) {
  const Size size = board.mines.size();
  std::string bytes((size.area() + 7) / 8, 0);
  for (const Cell mine : board.mines.Cells()) {
    const int index = size.IndexOf(mine);
    bytes[index / 8] = static_cast<char>(bytes[index / 8] | 0x80 >> index % 8);
  }
  if (masked) bytes = SwitchMask(bytes, size.area(), /*unmask=*/false);
  return absl::StrCat(SizeName(size), ":",
                      board.start ? absl::StrCat(board.start->x, ",", board.start->y, ",") : "",
                      masked ? "m" : "u",
                      absl::BytesToHexString(bytes).substr(0, (size.area() + 3) / 4));
}

}  // namespace

absl::StatusOr<Board> ParseTathamId(std::string_view text) {
  std::string id = Lower(text);
  std::erase_if(id, absl::ascii_isspace);
  std::string_view rest = id;
  Size size;
  NOGUESS_ASSIGN(size.width, TakeNumber("width", rest));
  Take('x', rest);
  NOGUESS_ASSIGN(size.height, TakeNumber("height", rest));
  if (Take('t', rest)) {
    NOGUESS_ASSIGN(const int grid, TakeNumber("grid", rest));
    NOGUESS_TRY(CheckIsOfSquares(grid));
  }
  NOGUESS_TRY(CheckSize(size));
  std::optional<int> stated_mines;
  if (Take('n', rest)) {
    NOGUESS_ASSIGN(stated_mines, TakeNumber("mine_count", rest));
  }
  rest.remove_prefix(std::min(rest.find_first_of(":#"), rest.size()));
  if (!Take(':', rest) || rest.starts_with('r')) {
    return absl::InvalidArgumentError(
        "this game ID holds a random seed, not a layout; make the first move in the game, then "
        "copy its ID");
  }
  Board board{.mines = CellSet(size)};
  if (rest.find(',') != std::string_view::npos) {
    NOGUESS_ASSIGN(const int x, TakeNumber("start", rest));
    Take(',', rest);
    NOGUESS_ASSIGN(const int y, TakeNumber("start", rest));
    Take(',', rest);
    board.start = Cell{x, y};
  }
  const bool masked = Take('m', rest);
  if (!masked) Take('u', rest);
  int unplaced = 0;
  if (const size_t plus = rest.find('+'); plus != std::string_view::npos) {
    NOGUESS_ASSIGN(unplaced, ParseInt("the mines that were not placed", rest.substr(plus + 1)));
    if (unplaced < 1) return absl::InvalidArgumentError("the number after + is at least 1");
    rest = rest.substr(0, plus);
  }
  const int digits = (size.area() + 3) / 4;
  if (std::ssize(rest) != digits || !std::all_of(rest.begin(), rest.end(), absl::ascii_isxdigit)) {
    return absl::InvalidArgumentError(absl::StrCat(
        "the layout of a ", SizeName(size), " game ID is ", digits, " hex digits, but this has ",
        rest.size(), " characters", std::ssize(rest) == digits ? ", not all of them hex" : ""));
  }
  std::string bytes = absl::HexStringToBytes(std::string(rest) + (digits % 2 == 0 ? "" : "0"));
  if (masked) bytes = SwitchMask(bytes, size.area(), /*unmask=*/true);
  for (int index = 0; index < size.area(); ++index) {
    if ((bytes[index / 8] & 0x80 >> index % 8) != 0) board.mines.Insert(size.CellAt(index));
  }
  if (stated_mines && *stated_mines - unplaced != board.mines.Count()) {
    return absl::InvalidArgumentError(absl::StrCat("the game ID says ", *stated_mines - unplaced,
                                                   " mines, but its layout has ",
                                                   board.mines.Count()));
  }
  if (board.start) NOGUESS_TRY(CheckStart(board.mines, *board.start));
  return board;
}

void AppendMaskedTathamLine(const BoardRecord& record, std::string& out) {
  absl::StrAppend(&out, TathamId(record.board, /*masked=*/true), "\n");
}

void AppendPlainTathamLine(const BoardRecord& record, std::string& out) {
  absl::StrAppend(&out, TathamId(record.board, /*masked=*/false), "\n");
}

bool LooksLikeTathamId(std::string_view text) {
  const size_t end = text.find_first_of(":#");
  if (end == std::string_view::npos || text.find(' ') <= end + 1) return false;
  const std::string parameters = Lower(text.substr(0, end));
  std::string_view rest = parameters;
  return TakeNumber("width", rest).ok() && Take('x', rest) && TakeNumber("height", rest).ok();
}

bool IsTathamLine(const std::string& line) { return LooksLikeTathamId(Unwrap(line)); }

absl::Status ReadTathamLine(const FoundBlock& found) {
  return found.Pass(ParseTathamId(Unwrap(found.block.text)));
}

}  // namespace noguess

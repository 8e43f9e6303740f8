#include "noguess/api/formats/boards/mbf.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "noguess/api/formats/byte_reader.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr size_t kMbfHeaderBytes = 4;

int ByteAt(std::string_view bytes, size_t at) { return static_cast<uint8_t>(bytes[at]); }

std::string MbfBytes(const Board& board) {
  const std::vector<Cell> mines = board.mines.Cells();
  const int count = static_cast<int>(mines.size());
  std::string bytes;
  for (const int value :
       {board.mines.size().width, board.mines.size().height, count / 256, count % 256})
    bytes += static_cast<char>(value);
  for (const Cell mine : mines) bytes += {static_cast<char>(mine.x), static_cast<char>(mine.y)};
  return bytes;
}

// The length that a file with this beginning should have; at least its header's.
size_t MbfLength(std::string_view bytes) {
  return kMbfHeaderBytes +
         (bytes.size() < kMbfHeaderBytes ? 0 : 2 * (256 * ByteAt(bytes, 2) + ByteAt(bytes, 3)));
}

// The bytes of a line of hex pairs; nothing if the line is anything else.
std::optional<std::string> ParseHexPairs(std::string_view line) {
  const std::vector<std::string> words = Split(line, " \t,;");
  std::string hex;
  for (const std::string& word : words) {
    const std::string digits = Lower(word).starts_with("0x") ? word.substr(2) : word;
    if (words.size() == 1 ? digits.size() % 2 != 0 : digits.size() != 2) return std::nullopt;
    hex += digits;
  }
  if (hex.empty() || !std::all_of(hex.begin(), hex.end(), absl::ascii_isxdigit))
    return std::nullopt;
  return absl::HexStringToBytes(hex);
}

absl::StatusOr<Board> ParseMbf(std::string_view bytes) {
  if (bytes.size() != MbfLength(bytes)) {
    return absl::InvalidArgumentError(absl::StrCat("its mine count calls for ", MbfLength(bytes),
                                                   " bytes, but there are ", bytes.size()));
  }
  ByteReader reader(bytes);
  NOGUESS_ASSIGN(CellSet mines, ReadSizeAndMines(reader));
  return Board{.mines = std::move(mines)};
}

}  // namespace

absl::Status WriteMbfFile(const Document& document, const Sink& sink) {
  return sink(MbfBytes(document.records.front().board));
}

bool IsWholeMbf(std::string_view head) {
  return head.size() == MbfLength(head) && ParseMbf(head).ok();
}

absl::StatusOr<FileContents> ParseMbfFile(std::string_view file) {
  NOGUESS_ASSIGN(Board board, ParseMbf(file));
  return FileContents{.board = std::move(board)};
}

void AppendMbfHexLine(const BoardRecord& record, std::string& out) {
  for (const char byte : MbfBytes(record.board))
    absl::StrAppendFormat(&out, "%02X ", static_cast<uint8_t>(byte));
  out.back() = '\n';
}

bool IsHexPairs(const std::string& line) { return ParseHexPairs(line).has_value(); }

// Digits alone could also be a title, so without spaces the length must be just right.
bool IsMbfHexLine(const std::string& line) {
  const std::optional<std::string> bytes = ParseHexPairs(line);
  if (!bytes || bytes->size() < 4) return false;
  return line.size() > 2 * bytes->size() || ParseMbf(*bytes).ok();
}

absl::Status ReadMbfHex(const FoundBlock& found) {
  std::string bytes = ParseHexPairs(found.block.text).value_or("");
  while (bytes.size() < MbfLength(bytes)) {
    const std::optional<std::string> more = ParseHexPairs(found.source.ReadLine().value_or(""));
    if (!more) break;
    bytes += *more;
  }
  absl::StatusOr<Board> board = ParseMbf(bytes);
  if (bytes.size() != MbfLength(bytes)) board = Located("not a whole MBF board", board.status());
  return found.Pass(std::move(board));
}

}  // namespace noguess

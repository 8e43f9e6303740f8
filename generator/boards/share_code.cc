#include "noguess/generator/share_code.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "absl/container/fixed_array.h"
#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/verify.h"

namespace noguess {
namespace {

constexpr int kNoStart = 255;
constexpr size_t kHeaderBytes = 4;
constexpr size_t kChecksumBytes = 4;
// In ng2, one more byte of header has these and the grid.
constexpr int kWraps = 64;
constexpr int kHasGaps = 128;

// The CRC-32 of zlib and PNG. It is written out so that embedders need no library for it.
uint32_t Crc32(std::string_view bytes) {
  static constexpr auto kOfByte = [] {
    constexpr uint32_t kPolynomial = 0xedb88320;
    std::array<uint32_t, 256> table{};
    for (uint32_t byte = 0; byte < table.size(); ++byte) {
      uint32_t rest = byte;
      for (int bit = 0; bit < 8; ++bit) rest = (rest >> 1) ^ (rest % 2 == 0 ? 0 : kPolynomial);
      table[byte] = rest;
    }
    return table;
  }();
  uint32_t rest = ~uint32_t{0};
  for (const char byte : bytes) rest = (rest >> 8) ^ kOfByte[static_cast<uint8_t>(rest ^ byte)];
  return ~rest;
}

// Returns the end of what it wrote. It needs room to write eight bytes at a time.
char* WriteCells(const CellSet& cells, char* out) {
  // Copies, which the writes to `out` cannot be taken to change.
  const int width = cells.size().width;
  const int row_bytes = cells.stride() / 8;
  const uint8_t* row = cells.bytes();
  uint64_t pending = 0;
  unsigned pending_bits = 0;
  for (int rows = cells.size().height; rows > 0; --rows, row += row_bytes) {
    for (int x = 0; x < width; x += 32) {
      uint32_t bits = 0;
      std::memcpy(&bits, row + x / 8, sizeof bits);
      pending |= uint64_t{bits} << pending_bits;
      pending_bits += std::min(32, width - x);
      std::memcpy(out, &pending, sizeof pending);
      out += pending_bits / 8;
      pending >>= pending_bits & ~7U;
      pending_bits &= 7;
    }
  }
  return out + (pending_bits > 0 ? 1 : 0);
}

// Without those that `size` has no cell for.
CellSet ReadCells(const Size& size, std::string_view bytes) {
  CellSet cells(size);
  for (int y = 0, index = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x, ++index) {
      if (HasBit(static_cast<uint8_t>(bytes[index / 8]), index % 8) && size.Contains({x, y}))
        cells.Insert(Cell{x, y});
    }
  }
  return cells;
}

}  // namespace

std::string ShareCode(const Board& board) {
  const Size& size = board.mines.size();
  const Cell start = board.start.value_or(Cell{kNoStart, kNoStart});
  const size_t sets = size.gaps.empty() ? 1 : 2;
  // Three bytes in front make room for the prefix in the same text.
  constexpr size_t kRoom = 3;
  absl::FixedArray<char> bytes(kRoom + kHeaderBytes + 1 + sets * ((size.area() + 7) / 8) +
                               sizeof(uint64_t));
  char* const first = std::fill_n(bytes.data(), kRoom, 0);
  char* out = first;
  for (const int value : {size.width, size.height, start.x, start.y})
    *out++ = static_cast<char>(value);
  if (!size.plain())
    *out++ = static_cast<char>(static_cast<int>(size.grid) | (size.wrap ? kWraps : 0) |
                               (sets == 2 ? kHasGaps : 0));
  out = WriteCells(board.mines, out);
  if (sets == 2) out = WriteCells(CellSet({size.width, size.height}, size.gaps), out);
  const uint32_t checksum = Crc32({first, out});
  std::memcpy(out, &checksum, kChecksumBytes);
  const size_t length = out + kChecksumBytes - bytes.data();
  std::string code = absl::WebSafeBase64Escape({bytes.data(), length});
  code.replace(0, 4, size.plain() ? "ng1" : "ng2");
  return code;
}

bool LooksLikeShareCode(std::string_view text) {
  return text.size() > 3 && absl::ascii_tolower(text[0]) == 'n' &&
         absl::ascii_tolower(text[1]) == 'g' && absl::ascii_isdigit(text[2]);
}

absl::StatusOr<Board> ParseShareCode(std::string_view code) {
  if (!LooksLikeShareCode(code)) return Invalid("code", "a share code starts with ng1 or ng2");
  if (code[2] != '1' && code[2] != '2') {
    return Invalid("code", "version ", code[2] - '0',
                   " is not one that this release reads; it reads 1 and 2");
  }
  absl::Status damaged =
      Invalid("code", Reason::kDamagedCode,
              "its checksum is wrong; it was cut short, mistyped, or its letter case changed");
  std::string bytes;
  if (!absl::WebSafeBase64Unescape(std::string(code.substr(3)), &bytes) ||
      bytes.size() < kHeaderBytes + kChecksumBytes)
    return damaged;
  const auto byte = [&](size_t at) -> int { return static_cast<uint8_t>(bytes[at]); };
  const bool is_plain = code[2] == '1';
  const int traits = is_plain ? 0 : byte(kHeaderBytes);
  Size size{byte(0), byte(1), static_cast<Grid>(traits % kWraps), (traits & kWraps) != 0};
  const size_t first = kHeaderBytes + (is_plain ? 0 : 1);
  const size_t each = (size.area() + 7) / 8;
  const bool has_gaps = (traits & kHasGaps) != 0;
  if (!CheckSize(size, is_plain ? kMaxSide : kMaxGridSide).ok() ||
      bytes.size() != first + (has_gaps ? 2 : 1) * each + kChecksumBytes)
    return damaged;
  if (has_gaps) size.gaps = ReadCells(size, std::string_view(bytes).substr(first + each)).Mask();
  if (!CheckSize(size).ok()) return damaged;
  Board board{.mines = ReadCells(size, std::string_view(bytes).substr(first))};
  if (byte(2) != kNoStart) board.start = Cell{byte(2), byte(3)};
  // Writing it again checks the checksum, and that a board has only one code.
  if (std::string_view(ShareCode(board)).substr(2) != code.substr(2)) return damaged;
  if (board.start) NOGUESS_TRY(CheckStart(board.mines, *board.start));
  return board;
}

}  // namespace noguess

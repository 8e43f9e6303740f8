#include "noguess/generator/share_code.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "noguess/solver/reason.h"
#include "noguess/solver/status_macros.h"
#include "noguess/solver/verify.h"

namespace noguess {
namespace {

constexpr int kNoStart = 255;
constexpr size_t kHeaderBytes = 4;
constexpr size_t kChecksumBytes = 4;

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

}  // namespace

std::string ShareCode(const Board& board) {
  const Size size = board.mines.size();
  const Cell start = board.start.value_or(Cell{kNoStart, kNoStart});
  const size_t checked = kHeaderBytes + (size.area() + 7) / 8;
  // Room to write eight bytes at a time.
  std::string bytes(checked + sizeof(uint64_t), 0);
  char* out = bytes.data();
  for (const int value : {size.width, size.height, start.x, start.y})
    *out++ = static_cast<char>(value);
  uint64_t pending = 0;
  int pending_bits = 0;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; x += 24) {
      const int count = std::min(24, size.width - x);
      pending |= uint64_t{board.mines.BitsFrom(board.mines.SlotOf({x, y})) & ((1U << count) - 1)}
                 << pending_bits;
      pending_bits += count;
      std::memcpy(out, &pending, sizeof pending);
      out += pending_bits / 8;
      pending >>= pending_bits & ~7;
      pending_bits &= 7;
    }
  }
  const uint32_t checksum = Crc32({bytes.data(), checked});
  std::memcpy(&bytes[checked], &checksum, kChecksumBytes);
  bytes.resize(checked + kChecksumBytes);
  return "ng1" + absl::WebSafeBase64Escape(bytes);
}

bool LooksLikeShareCode(std::string_view text) {
  return text.size() > 3 && absl::ascii_tolower(text[0]) == 'n' &&
         absl::ascii_tolower(text[1]) == 'g' && absl::ascii_isdigit(text[2]);
}

absl::StatusOr<Board> ParseShareCode(std::string_view code) {
  if (!LooksLikeShareCode(code)) return Invalid("code", "a share code starts with ng1");
  if (code[2] != '1') {
    return Invalid("code", "version ", code[2] - '0',
                   " is not one that this release reads; it reads 1");
  }
  absl::Status damaged =
      Invalid("code", Reason::kDamagedCode,
              "its checksum is wrong; it was cut short, mistyped, or its letter case changed");
  std::string bytes;
  if (!absl::WebSafeBase64Unescape(std::string(code.substr(3)), &bytes) ||
      bytes.size() < kHeaderBytes)
    return damaged;
  const auto byte = [&](size_t at) -> int { return static_cast<uint8_t>(bytes[at]); };
  const Size size{byte(0), byte(1)};
  if (!CheckSize(size).ok() ||
      bytes.size() != kHeaderBytes + (size.area() + 7) / 8 + kChecksumBytes)
    return damaged;
  Board board{.mines = CellSet(size)};
  if (byte(2) != kNoStart) board.start = Cell{byte(2), byte(3)};
  for (int y = 0, index = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x, ++index) {
      if (((byte(kHeaderBytes + index / 8) >> index % 8) & 1) != 0) board.mines.Insert(Cell{x, y});
    }
  }
  // Writing it again checks the checksum, and that a board has only one code.
  if (std::string_view(ShareCode(board)).substr(3) != code.substr(3)) return damaged;
  if (board.start) NOGUESS_TRY(CheckStart(board.mines, *board.start));
  return board;
}

}  // namespace noguess

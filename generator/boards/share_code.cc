#include "noguess/generator/share_code.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "absl/container/fixed_array.h"
#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr int kNoStart = 255;
constexpr size_t kHeaderBytes = 4;
constexpr size_t kChecksumBytes = 4;
// From ng2 on, one more byte of header has these and the grid.
constexpr int kWraps = 64;
constexpr int kHasGaps = 128;
// A map of the user's own follows the header, after its length.
constexpr size_t kMapLengthBytes = 3;
constexpr std::string_view kMapPrefix = "ngmap";
constexpr int kHasGiven = 1;
constexpr int kHasHidden = 2;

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

// What ng3 adds after the sets of ng2: the given and the hidden cells, and then each zone's kind
// with its line, or with its name and cells.
std::string BytesOf(const ExtraClues& extra, const Size& size) {
  std::string bytes;
  const auto add_cells = [&](const CellSet& cells) {
    const size_t before = bytes.size();
    bytes.resize(before + (size.area() + 7) / 8 + sizeof(uint64_t));
    bytes.resize(WriteCells(cells, bytes.data() + before) - bytes.data());
  };
  bytes += static_cast<char>((extra.given.empty() ? 0 : kHasGiven) |
                             (extra.hidden.empty() ? 0 : kHasHidden));
  for (const CellMask& mask : {extra.given, extra.hidden}) {
    if (!mask.empty()) add_cells(CellSet(size, mask));
  }
  for (const Zone& zone : extra.zones) {
    bytes += static_cast<char>(zone.kind);
    if (zone.kind == ZoneKind::kRow || zone.kind == ZoneKind::kColumn) {
      bytes += static_cast<char>(zone.kind == ZoneKind::kRow ? zone.cells[0].y : zone.cells[0].x);
      continue;
    }
    bytes += static_cast<char>(zone.name.size());
    bytes += zone.name;
    CellSet cells(size);
    for (const Cell cell : zone.cells) cells.Insert(cell);
    add_cells(cells);
  }
  return bytes;
}

// The reverse. Nothing if the bytes are not such.
std::optional<ExtraClues> ReadExtraClues(std::string_view bytes, const CellSet& mines) {
  const Size& size = mines.size();
  bool is_whole = true;
  const auto take = [&](size_t count) {
    std::string taken(bytes.substr(0, count));
    is_whole &= taken.size() == count;
    bytes.remove_prefix(taken.size());
    taken.resize(count);
    return taken;
  };
  const auto byte = [&]() -> int { return static_cast<uint8_t>(take(1)[0]); };
  const auto cells = [&] { return ReadCells(size, take((size.area() + 7) / 8)); };
  ExtraClues extra;
  const int parts = byte();
  if ((parts & kHasGiven) != 0) extra.given = cells().Mask();
  if ((parts & kHasHidden) != 0) extra.hidden = cells().Mask();
  while (!bytes.empty()) {
    const auto kind = static_cast<ZoneKind>(byte());
    const int next = byte();
    Zone& zone = extra.zones.emplace_back(kind == ZoneKind::kRow ? Zone::Row(size, next)
                                          : kind == ZoneKind::kColumn
                                              ? Zone::Column(size, next)
                                              : Zone{kind, take(next), cells().Cells()});
    if (kind > ZoneKind::kOther || zone.cells.empty() || extra.zones.size() > kMostZones)
      return std::nullopt;
    zone.mines = zone.CountIn(mines);
  }
  return is_whole ? std::optional(std::move(extra)) : std::nullopt;
}

}  // namespace

std::string ShareCode(const Board& board) {
  const Size& size = board.mines.size();
  const Cell start = board.start.value_or(Cell{kNoStart, kNoStart});
  const size_t sets = size.has_cut_cells() ? 2 : 1;
  const std::string_view map = size.grid == Grid::kMap ? size.map->bytes() : std::string_view();
  const std::string extra = board.extra.empty() ? "" : BytesOf(board.extra, size);
  const char* prefix = !extra.empty() ? "ng3" : size.plain() ? "ng1" : "ng2";
  // Three bytes in front make room for the prefix in the same text.
  constexpr size_t kRoom = 3;
  absl::FixedArray<char> bytes(kRoom + kHeaderBytes + 1 + sets * ((size.area() + 7) / 8) +
                               kMapLengthBytes + map.size() + extra.size() + sizeof(uint64_t));
  char* const first = std::fill_n(bytes.data(), kRoom, 0);
  char* out = first;
  for (const int value : {size.width, size.height, start.x, start.y})
    *out++ = static_cast<char>(value);
  if (!size.plain() || !extra.empty())
    *out++ = static_cast<char>(static_cast<int>(size.grid) | (size.wrap ? kWraps : 0) |
                               (sets == 2 ? kHasGaps : 0));
  for (size_t i = 0; i < kMapLengthBytes && !map.empty(); ++i)
    *out++ = static_cast<char>(map.size() >> 8 * i);
  if (!map.empty()) out = std::ranges::copy(map, out).out;
  out = WriteCells(board.mines, out);
  if (sets == 2) out = WriteCells(CellSet({size.width, size.height}, size.gaps), out);
  out = std::ranges::copy(extra, out).out;
  const uint32_t checksum = Crc32({first, out});
  std::memcpy(out, &checksum, kChecksumBytes);
  const size_t length = out + kChecksumBytes - bytes.data();
  std::string code = absl::WebSafeBase64Escape({bytes.data(), length});
  code.replace(0, 4, prefix);
  return code;
}

bool LooksLikeShareCode(std::string_view text) {
  return text.size() > 3 && absl::ascii_tolower(text[0]) == 'n' &&
         absl::ascii_tolower(text[1]) == 'g' && absl::ascii_isdigit(text[2]);
}

absl::StatusOr<Board> ParseShareCode(std::string_view code) {
  if (!LooksLikeShareCode(code)) return Invalid("code", "a share code starts with ng1, ng2 or ng3");
  if (code[2] < '1' || code[2] > '3') {
    return Invalid("code", "version ", code[2] - '0',
                   " is not one that this release reads; it reads 1 to 3");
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
  Size size = SizeOn(static_cast<Grid>(traits % kWraps), byte(0), byte(1));
  size_t first = kHeaderBytes + (is_plain ? 0 : 1);
  if (size.grid == Grid::kMap) {
    size_t length = 0;
    for (size_t i = 0; i < kMapLengthBytes; ++i)
      length |= static_cast<size_t>(byte(first++)) << 8 * i;
    Shared<Map> map = Map::FromBytes(std::string_view(bytes).substr(first, length));
    if (!map) return damaged;
    size = SizeOn(std::move(map));
    first += length;
  }
  size.wrap = (traits & kWraps) != 0;
  const size_t each = (size.area() + 7) / 8;
  const bool has_gaps = (traits & kHasGaps) != 0;
  const size_t end = first + (has_gaps ? 2 : 1) * each;
  if (!CheckSize(size, is_plain ? kMaxSide : kMaxGridSide).ok() ||
      bytes.size() < end + kChecksumBytes)
    return damaged;
  if (has_gaps)
    size.gaps =
        ReadCells({size.width, size.height}, std::string_view(bytes).substr(first + each)).Mask();
  if (!CheckSize(size).ok()) return damaged;
  Board board{.mines = ReadCells(size, std::string_view(bytes).substr(first))};
  if (byte(2) != kNoStart) board.start = Cell{byte(2), byte(3)};
  if (code[2] == '3') {
    bytes.resize(bytes.size() - kChecksumBytes);
    std::optional<ExtraClues> extra =
        ReadExtraClues(std::string_view(bytes).substr(end), board.mines);
    if (!extra) return damaged;
    board.extra = *std::move(extra);
  }
  // Writing it again checks the checksum, and that a board has only one code.
  if (std::string_view(ShareCode(board)).substr(2) != code.substr(2)) return damaged;
  NOGUESS_TRY(CheckPuzzle(board.puzzle()));
  return board;
}

std::string MapCode(const Map& map) {
  std::string bytes = map.bytes();
  const uint32_t checksum = Crc32(bytes);
  bytes.append(reinterpret_cast<const char*>(&checksum), kChecksumBytes);
  return std::string(kMapPrefix) + absl::WebSafeBase64Escape(bytes);
}

bool LooksLikeMapCode(std::string_view text) {
  return text.starts_with(kMapPrefix) && text.find_first_of("./") == std::string_view::npos;
}

absl::StatusOr<Shared<Map>> ParseMapCode(std::string_view code) {
  if (!code.starts_with(kMapPrefix)) return Invalid("map", "a map's code starts with ngmap");
  std::string bytes;
  if (absl::WebSafeBase64Unescape(std::string(code.substr(kMapPrefix.size())), &bytes) &&
      bytes.size() > kChecksumBytes) {
    Shared<Map> map =
        Map::FromBytes(std::string_view(bytes).substr(0, bytes.size() - kChecksumBytes));
    if (map && MapCode(*map) == code) return map;
  }
  return Invalid("map", Reason::kDamagedCode,
                 "its code was cut short, mistyped, or its letter case changed");
}

}  // namespace noguess

#include "noguess/api/formats/byte_reader.h"

#include "absl/strings/str_cat.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::Status ByteReader::CheckWhole(const char* part) const {
  return cut_ ? absl::InvalidArgumentError(absl::StrCat("it is cut short in its ", part))
              : absl::OkStatus();
}

std::string_view ByteReader::Take(size_t count) {
  cut_ |= count > rest_.size();
  const std::string_view taken = rest_.substr(0, count);
  rest_.remove_prefix(taken.size());
  return taken;
}

void ByteReader::SkipPastNul() { Skip(std::min(rest_.find('\0'), rest_.size()) + 1); }

uint32_t ByteReader::Unsigned(int bytes) {
  uint32_t value = 0;
  for (const char byte : Take(bytes)) value = value << 8 | static_cast<uint8_t>(byte);
  return cut_ ? 0 : value;
}

absl::StatusOr<CellSet> ReadCellList(ByteReader& bytes, const char* what, Size size, int count,
                                     CellListStyle style) {
  CellSet cells(size);
  for (int number = 1; number <= count; ++number) {
    Cell cell{bytes.U8() - style.first_index, bytes.U8() - style.first_index};
    if (style.row_first) std::swap(cell.x, cell.y);
    NOGUESS_TRY(bytes.CheckWhole("board"));
    if (!size.Contains(cell)) return CheckCell(absl::StrCat(what, " ", number), size, cell);
    if (cells.Contains(cell)) {
      return absl::InvalidArgumentError(
          absl::StrCat("the ", what, " on ", CellName(cell), " is repeated"));
    }
    cells.Insert(cell);
  }
  return cells;
}

absl::StatusOr<CellSet> ReadSizeAndMines(ByteReader& bytes, CellListStyle style) {
  const Size size{bytes.U8(), bytes.U8()};
  const int count = bytes.U16();
  NOGUESS_TRY(bytes.CheckWhole("header"));
  NOGUESS_TRY(CheckSize(size));
  return ReadCellList(bytes, "mine", size, count, style);
}

}  // namespace noguess

#pragma once

#include <cstdint>
#include <string_view>

#include "absl/status/statusor.h"
#include "noguess/solver/cell_set.h"

namespace noguess {

// Reads a binary file from the front, high bytes first. Past the end it gives zeros and remembers
// that, so a reader need only look at `cut` where it loops and before it trusts what it has.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  bool cut() const { return cut_; }
  std::string_view rest() const { return rest_; }
  // An error if it is cut, which says that it is so in `part`.
  absl::Status CheckWhole(const char* part) const;

  std::string_view Take(size_t count);
  void Skip(size_t count) { Take(count); }
  void SkipPastNul();
  // Of one to four bytes.
  uint32_t Unsigned(int bytes);
  int U8() { return static_cast<int>(Unsigned(1)); }
  int U16() { return static_cast<int>(Unsigned(2)); }
  int I16() { return static_cast<int16_t>(Unsigned(2)); }
  int U24() { return static_cast<int>(Unsigned(3)); }

 private:
  std::string_view rest_;
  bool cut_ = false;
};

// How a list of cells, two bytes each, is written.
struct CellListStyle {
  int first_index = 0;
  bool row_first = false;
};

// `what` is "mine" or "flag". None may be off the board or stand twice.
absl::StatusOr<CellSet> ReadCellList(ByteReader& bytes, const char* what, Size size, int count,
                                     CellListStyle style = {});
// Width, height, two bytes of count, and the mines.
absl::StatusOr<CellSet> ReadSizeAndMines(ByteReader& bytes, CellListStyle style = {});

}  // namespace noguess

#pragma once

#include <array>
#include <cassert>
#include <compare>
#include <cstdint>
#include <string_view>
#include <vector>

#include "noguess/solver/bits.h"

// How the engines point at cells. This may change between releases.

namespace noguess {

// A cell's bit in a CellSet. Rows lie a power of two apart, with at least one empty column between
// them, so a neighbour is always the same distance away, also at the edges. On a board 3 wide:
//
//      0  1  2 |  3 ... 31
//     32 33 34 | 35 ... 63
//      cells   | never set
class Slot {
 public:
  constexpr Slot() = default;
  explicit constexpr Slot(int index) : index_(index) {}

  constexpr int index() const { return index_; }
  friend constexpr Slot operator+(Slot slot, int distance) { return Slot(slot.index_ + distance); }
  friend constexpr Slot operator-(Slot slot, int distance) { return Slot(slot.index_ - distance); }
  // NOLINTNEXTLINE(modernize-use-nullptr): it misreads the comparison with 0 that this implies.
  friend constexpr auto operator<=>(Slot, Slot) = default;

 private:
  int index_ = 0;
};

// A value for each slot before `end`.
template <typename T>
class BySlot {
 public:
  explicit BySlot(Slot end, const T& value = T()) : values_(end.index(), value) {}

  T& operator[](Slot slot) { return values_[slot.index()]; }

 private:
  std::vector<T> values_;
};

// From one cell to another: to the right, and down.
struct Offset {
  int dx = 0;
  int dy = 0;
};

// Some of the nine cells of a block, as bits. Its members are offsets from the middle.
//
//          dx: -1  0  1
//     dy: -1    0  1  2
//          0    3  4  5
//          1    6  7  8
class Patch {
 public:
  class Iterator : public SetBits {
   public:
    using SetBits::SetBits;
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method)
    constexpr Offset operator*() const {
      const int bit = SetBits::operator*();
      return {bit - 3 * RowOfBit(bit) - 1, RowOfBit(bit) - 1};
    }
  };

  constexpr Patch() = default;
  // The low three bits of each, from the left.
  static constexpr Patch OfRows(uint32_t top, uint32_t middle, uint32_t bottom) {
    return Patch((top & 7) | (middle & 7) << 3 | (bottom & 7) << 6);
  }
  // Three rows with '#' for a member, such as "##./##./...".
  static constexpr Patch Drawn(std::string_view rows) {
    assert(rows.size() == 11);
    uint32_t bits = 0;
    for (int bit = 0; bit < 9; ++bit) bits |= (rows[bit + bit / 3] == '#' ? 1U : 0U) << bit;
    return Patch(bits);
  }

  constexpr bool Empty() const { return bits_ == 0; }
  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr std::default_sentinel_t end() const { return {}; }

  friend constexpr Patch operator|(Patch a, Patch b) { return Patch(a.bits_ | b.bits_); }
  friend constexpr Patch operator&(Patch a, Patch b) { return Patch(a.bits_ & b.bits_); }
  friend constexpr Patch operator-(Patch a, Patch b) { return Patch(a.bits_ & ~b.bits_); }
  friend constexpr bool operator==(Patch, Patch) = default;
  friend int CountIn(Patch patch);

 private:
  explicit constexpr Patch(uint32_t bits) : bits_(bits) {}
  // bit / 3, for the nine that there are, in fewer instructions.
  static constexpr int RowOfBit(int bit) { return (bit * 11) >> 5; }

  uint32_t bits_ = 0;
};

inline int CountIn(Patch patch) {
  static constexpr auto kCounts = [] {
    std::array<uint8_t, 512> counts{};
    for (unsigned bits = 0; bits < counts.size(); ++bits) counts[bits] = CountBits(bits);
    return counts;
  }();
  return kCounts[patch.bits_];
}

}  // namespace noguess

#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <compare>
#include <cstdint>
#include <string_view>
#include <vector>

#include "noguess/solver/bits.h"
#include "noguess/solver/cell.h"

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

// How many bits of a slot say its column.
constexpr int RowShiftFor(int width) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(width) | 31));
}

// A value for each slot before `end`.
template <typename T>
class BySlot {
 public:
  explicit BySlot(Slot end, const T& value = T()) : values_(end.index(), value) {}

  T& operator[](Slot slot) { return values_[slot.index()]; }

 private:
  std::vector<T> values_;
};

// Some of the cells near one on a lattice, as bits. Its members are offsets from the middle.
// Squares use only the inner three columns. The bits between the rows stay empty, so that a shift
// can move a patch.
//
//          dx: -2 -1  0  1  2
//     dy: -1    0  1  2  3  4
//          0   10 11 12 13 14
//          1   20 21 22 23 24
class Patch {
 public:
  // What the engines' counters have room for.
  static constexpr int kMostNeighbours = 12;

  class Iterator : public SetBits {
   public:
    using SetBits::SetBits;
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method)
    constexpr Offset operator*() const {
      const int bit = SetBits::operator*();
      return {bit - 10 * RowOfBit(bit) - 2, RowOfBit(bit) - 1};
    }
  };

  constexpr Patch() = default;
  // The low three bits of each, from the left.
  static constexpr Patch OfRows(uint32_t top, uint32_t middle, uint32_t bottom) {
    return Patch((top & 7) << 1 | (middle & 7) << 11 | (bottom & 7) << 21);
  }
  // The same with five.
  static constexpr Patch OfWideRows(uint32_t top, uint32_t middle, uint32_t bottom) {
    return Patch((top & 31) | (middle & 31) << 10 | (bottom & 31) << 20);
  }
  // Three rows of three or five, with '#' for a member, such as "##./##./...".
  static constexpr Patch Drawn(std::string_view rows) {
    assert(rows.size() == 11 || rows.size() == 17);
    const int width = static_cast<int>(rows.size()) / 3;
    uint32_t bits = 0;
    for (int y = 0; y < 3; ++y) {
      for (int x = 0; x < width; ++x)
        bits |= (rows[y * (width + 1) + x] == '#' ? 1U : 0U) << (10 * y + x + (5 - width) / 2);
    }
    return Patch(bits);
  }
  static constexpr Patch Middle() { return Patch(1U << 12); }

  constexpr bool Has(Offset offset) const { return HasBit(bits_, 10 * offset.dy + offset.dx + 12); }
  // Each member moved by up to five columns and two rows, without those that leave.
  constexpr Patch Moved(Offset offset) const {
    const auto moved =
        static_cast<uint32_t>(uint64_t{bits_} << (32 + 10 * offset.dy + offset.dx) >> 32);
    return Patch(moved) & OfWideRows(31, 31, 31);
  }

  constexpr uint32_t bits() const { return bits_; }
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
  // bit / 10, for the fifteen that there are, in fewer instructions.
  static constexpr int RowOfBit(int bit) { return (bit * 13) >> 7; }

  uint32_t bits_ = 0;
};

inline int CountIn(Patch patch) {
  static constexpr auto kCounts = [] {
    std::array<uint8_t, 1024> counts{};
    for (unsigned bits = 0; bits < counts.size(); ++bits) counts[bits] = CountBits(bits);
    return counts;
  }();
  return kCounts[patch.bits_ >> 10 & 31] + kCounts[(patch.bits_ | patch.bits_ >> 15) & 1023];
}

}  // namespace noguess

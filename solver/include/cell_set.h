#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <memory>
#include <vector>

#include "noguess/solver/geometry.h"
#include "noguess/solver/patch.h"

namespace noguess {

// A set of cells of one board. Sets that are combined must have the same size.
class CellSet {
 public:
  CellSet() = default;
  // The empty set. `size` must pass CheckSize.
  [[gnu::always_inline]] explicit CellSet(const Size& size)
      : size_(size),
        plain_(size.plain()),
        row_shift_(static_cast<int16_t>(RowShiftFor(size.width))),
        word_count_(static_cast<int16_t>((slot_end().index() + 63) / 64)) {
    if (row_shift_ > 5 || size.height > 16) Allocate();
  }
  // Sets are copied all over the code, so what only a large one needs is not inline.
  CellSet(const CellSet& other)
      : small_(other.small_),
        size_(other.size_),
        plain_(other.plain_),
        row_shift_(other.row_shift_),
        word_count_(other.word_count_) {
    if (other.large_) AllocateCopyOf(other);
  }
  CellSet(CellSet&&) = default;
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): AssignAny sees to the sets with memory.
  CellSet& operator=(const CellSet& other) {
    if (large_ || other.large_ || !size_.plain() || !other.plain_) return AssignAny(other);
    small_ = other.small_;
    size_.width = other.size_.width;
    size_.height = other.size_.height;
    row_shift_ = other.row_shift_;
    word_count_ = other.word_count_;
    return *this;
  }
  CellSet& operator=(CellSet&&) = default;
  // The cells that `mask` has, which must be on the board.
  CellSet(const Size& size, const CellMask& mask);
  static CellSet All(const Size& size);
  // `cell` and its neighbours.
  static CellSet Around(const Size& size, Cell cell);

  const Size& size() const { return size_; }
  // For a board with sides of at most kMaxGridSide.
  CellMask Mask() const;

  bool Contains(Cell cell) const { return Contains(SlotOf(cell)); }
  void Insert(Cell cell) { Insert(SlotOf(cell)); }
  void Erase(Cell cell) { Erase(SlotOf(cell)); }
  void Clear();

  int Count() const;
  bool Empty() const;
  bool Intersects(const CellSet& other) const;
  bool Includes(const CellSet& other) const;
  // Row by row.
  std::vector<Cell> Cells() const;

  CellSet& operator|=(const CellSet& other) {
    return Merge(other, [](auto a, auto b) { return a | b; });
  }
  CellSet& operator&=(const CellSet& other) {
    return Merge(other, [](auto a, auto b) { return a & b; });
  }
  CellSet& operator-=(const CellSet& other) {
    return Merge(other, [](auto a, auto b) { return a & ~b; });
  }
  friend CellSet operator|(CellSet a, const CellSet& b) { return std::move(a |= b); }
  friend CellSet operator&(CellSet a, const CellSet& b) { return std::move(a &= b); }
  friend CellSet operator-(CellSet a, const CellSet& b) { return std::move(a -= b); }
  CellSet operator~() const;
  bool operator==(const CellSet& other) const;

  // The set and every cell that touches it.
  friend CellSet Neighbourhood(const CellSet& set);
  // For every cell, how many of it and its neighbours are in the set: one set for each binary
  // digit. A count over 15, which only a map allows, has lost its higher digits.
  friend std::array<CellSet, 4> CountAround(const CellSet& set);

  // The rest serves the engines, and may change between releases.
  int stride() const { return 1 << row_shift_; }
  Slot slot_end() const { return Slot(size_.height << row_shift_); }
  Slot SlotOf(Cell cell) const { return Slot((cell.y << row_shift_) + cell.x); }
  Slot SlotAt(Slot from, Offset offset) const {
    if (size_.wrap) [[unlikely]]
      return SlotOf(size_.Moved(CellAt(from), offset));
    return from + offset.dy * stride() + offset.dx;
  }
  Cell CellAt(Slot slot) const {
    return {slot.index() & (stride() - 1), slot.index() >> row_shift_};
  }
  bool Contains(Slot slot) const { return HasBit(words()[WordOf(slot)], BitOf(slot)); }
  void Insert(Slot slot) {
    assert(size().Contains(CellAt(slot)));
    words()[WordOf(slot)] |= uint64_t{1} << BitOf(slot);
  }
  void Erase(Slot slot) { words()[WordOf(slot)] &= ~(uint64_t{1} << BitOf(slot)); }
  std::vector<Slot> Slots() const;

  // At least 25 bits from `slot` on, which may lie up to two rows off the board.
  uint32_t BitsFrom(Slot slot) const {
    uint32_t bits = 0;
    std::memcpy(&bits, bytes() + (slot.index() >> 3), sizeof bits);
    return bits >> (slot.index() & 7);
  }
  // On a board with sides of at most kMaxGridSide: row `y`, across a joined edge, or 0 if none.
  uint64_t Row(int y) const {
    if (size_.wrap) y = size_.Moved({0, y}, {}).y;
    return WordInRow(0, y) & (row_shift_ == 5 ? LowBits(32) : LowBits(64));
  }
  // Its bits from `reach` columns left of `x` to as many right of it, also across a joined edge.
  uint32_t BitsAround(int x, int y, int reach) const {
    const uint64_t row = Row(y);
    uint64_t bits = x < reach ? row << (reach - x) : row >> (x - reach);
    if (size_.wrap && x < reach) bits |= row >> (size_.width - reach + x);
    if (size_.wrap && x + reach >= size_.width) bits |= row << (size_.width - x + reach);
    return static_cast<uint32_t>(bits) & ((2U << 2 * reach) - 1);
  }
  // On a lattice: the members among a cell and its neighbours.
  [[gnu::always_inline]] Patch PatchAt(Slot center) const {
    if (!plain_) [[unlikely]]
      return PatchOnGrid(center);
    return Patch::OfRows(BitsFrom(center - stride() - 1), BitsFrom(center - 1),
                         BitsFrom(center + stride() - 1));
  }
  // The same members, for code that holds on any board.
  [[gnu::always_inline]] int CountAt(Slot center) const {
    return plain_ ? CountIn(PatchAt(center)) : CountAtOnGrid(center);
  }
  template <typename Visit>
  void ForEachAround(Slot center, Visit visit) const {
    if (size_.map) [[unlikely]] {
      for (const auto [bits, index] : size_.map->around().WordsOf(center)) {
        for (const int bit : SetBits(words()[index] & bits)) visit(Slot(64 * index + bit));
      }
      return;
    }
    for (const Offset offset : PatchAt(center)) visit(SlotAt(center, offset));
  }
  void InsertPatch(Slot center, Patch patch) {
    for (const Offset offset : patch) Insert(SlotAt(center, offset));
  }

  template <typename Visit>
  void ForEachSlot(Visit visit) const {
    const uint64_t* data = words();
    for (int i = 0, end = word_count_; i < end; ++i) {
      for (const int bit : SetBits(data[i])) visit(Slot(i * 64 + bit));
    }
  }

  int word_count() const { return word_count_; }
  uint64_t* words() { return large_ ? &large_[kLargeMargin] : &small_[kSmallMargin]; }
  const uint64_t* words() const { return large_ ? &large_[kLargeMargin] : &small_[kSmallMargin]; }
  uint8_t* bytes() { return reinterpret_cast<uint8_t*>(words()); }
  const uint8_t* bytes() const { return reinterpret_cast<const uint8_t*>(words()); }

 private:
  static_assert(std::endian::native == std::endian::little, "rows are read through bytes");
  // Empty words at both ends let neighbours be read without a bounds check.
  static constexpr int kSmallMargin = 2;
  static constexpr int kLargeMargin = 10;

  struct Blank {};
  // The empty set of `other`'s size, with nothing to work out.
  [[gnu::always_inline]] CellSet(const CellSet& other, Blank /*blank*/)
      : size_(other.size_),
        plain_(other.plain_),
        row_shift_(other.row_shift_),
        word_count_(other.word_count_) {
    if (other.large_) Allocate();
  }

  using SmallWords = std::array<uint64_t, 8 + 2 * kSmallMargin>;
  // For `{}`, GCC takes a string instruction that is several times slower.
  static SmallWords NoWords() {
    SmallWords words;
#pragma GCC unroll 12
    for (uint64_t& word : words) word = 0;
    return words;
  }

  static int WordOf(Slot slot) { return slot.index() >> 6; }
  static int BitOf(Slot slot) { return slot.index() & 63; }

  template <typename Combine>
  CellSet& Merge(const CellSet& other, Combine combine) {
    assert(size() == other.size());
    if (!large_) {
#pragma GCC unroll 4
      for (int i = kSmallMargin; i < kSmallMargin + 8; i += 2)
        MergeTwo(&small_[i], &other.small_[i], combine);
    } else {
      MergeLarge(other, combine);
    }
    return *this;
  }
  template <typename Combine>
  [[gnu::noinline]] void MergeLarge(const CellSet& other, Combine combine) {
    // Both have a margin, which is empty, to make up an even number of words.
    uint64_t* mine = words();
    const uint64_t* theirs = other.words();
    for (int i = 0, end = word_count_; i < end; i += 2) MergeTwo(mine + i, theirs + i, combine);
  }
  template <typename Combine>
  static void MergeTwo(uint64_t* mine, const uint64_t* theirs, Combine combine) {
    using TwoWords = uint64_t __attribute__((vector_size(16)));
    const TwoWords both = combine(TwoWords{mine[0], mine[1]}, TwoWords{theirs[0], theirs[1]});
    std::memcpy(mine, &both, sizeof both);
  }
  Patch PatchOnGrid(Slot center) const;
  int CountAtOnGrid(Slot center) const;
  uint64_t WordInRow(int word, int rows_down) const {
    uint64_t bits = 0;
    const int offset = word * 8 + rows_down * (stride() / 8);
    std::memcpy(&bits, bytes() + offset, sizeof bits);
    return bits;
  }
  using Words = uint64_t[];  // NOLINT(modernize-avoid-c-arrays): a vector is slower to copy.
  int AllocatedWords() const;
  [[gnu::noinline]] void Allocate();
  [[gnu::noinline]] void AllocateCopyOf(const CellSet& other);
  [[gnu::noinline]] CellSet& AssignAny(const CellSet& other);
  void ClearOffBoard();

  // Boards up to 31x16 need no allocation.
  SmallWords small_ = NoWords();
  std::unique_ptr<Words> large_;
  Size size_;
  bool plain_ = true;
  int16_t row_shift_ = 5;
  int16_t word_count_ = 0;
};

// The cells at an edge or beside a gap, which have fewer neighbours.
CellSet Rim(const Size& size);

// The safe cells that touch more mines than Map::kHighestNumber. A board has none.
std::vector<Cell> Overflowing(const CellSet& mines);

}  // namespace noguess

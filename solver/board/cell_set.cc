#include "noguess/solver/cell_set.h"

#include <algorithm>
#include <functional>

#include "noguess/solver/board/sets_on_grids.h"
#include "noguess/solver/geometry/table.h"

namespace noguess {
namespace {

template <typename Bits>
struct BitSum {
  Bits ones;
  Bits twos;
};

template <typename Bits>
BitSum<Bits> AddBits(Bits a, Bits b, Bits c) {
  return {a ^ b ^ c, (a & b) | (c & (a ^ b))};
}

// The binary digits of `low` and twice `high`.
template <typename Bits>
std::array<Bits, 4> DigitsOf(BitSum<Bits> low, BitSum<Bits> high) {
  const Bits carry = low.twos & high.ones;
  return {low.ones, low.twos ^ high.ones, high.twos ^ carry, high.twos & carry};
}

// Four rows of a board that is up to 31 cells wide, in a vector that every processor has.
using FourRows = uint32_t __attribute__((vector_size(16)));
constexpr int kSmallRows = 16;

FourRows RowsFrom(const uint8_t* set, int y) {
  FourRows rows;
  std::memcpy(&rows, set + y * ptrdiff_t{sizeof(uint32_t)}, sizeof rows);
  return rows;
}

// Fills a set that needs no allocation with what `rows_from(y)` has on the board.
template <typename Rows>
void FillSmall(CellSet& set, Rows rows_from) {
  const auto row = static_cast<uint32_t>(LowBits(set.size().width));
  const int height = set.size().height;
  uint8_t* const out = set.bytes();
#pragma GCC unroll 4
  for (int y = 0; y < kSmallRows; y += 4) {
    using FourInts = int32_t __attribute__((vector_size(16)));
    const auto on_board = reinterpret_cast<FourRows>(FourInts{y, y + 1, y + 2, y + 3} < height);
    const FourRows rows = rows_from(y) & on_board & row;
    std::memcpy(out + y * sizeof(uint32_t), &rows, sizeof rows);
  }
}

}  // namespace

// A vector tile is 16 rows high, and may hang over the last row.
int CellSet::AllocatedWords() const { return word_count_ + stride() / 4 + 2 * kLargeMargin; }

void CellSet::Allocate() { large_ = std::make_unique<Words>(AllocatedWords()); }

void CellSet::AllocateCopyOf(const CellSet& other) {
  large_ = std::make_unique_for_overwrite<Words>(AllocatedWords());
  std::copy_n(other.large_.get(), AllocatedWords(), large_.get());
}

CellSet& CellSet::AssignAny(const CellSet& other) {
  if (this == &other) return *this;
  const bool has_room = large_ && other.large_ && AllocatedWords() == other.AllocatedWords();
  small_ = other.small_;
  size_ = other.size_;
  plain_ = other.plain_;
  row_shift_ = other.row_shift_;
  word_count_ = other.word_count_;
  if (has_room) {
    std::copy_n(other.large_.get(), AllocatedWords(), large_.get());
  } else if (other.large_) {
    AllocateCopyOf(other);
  } else {
    large_.reset();
  }
  return *this;
}

CellSet::CellSet(const Size& size, const CellMask& mask) : CellSet(size) {
  for (int y = 0; y < size.height && !mask.empty(); ++y) {
    for (const int x : SetBits(mask.Row(y))) Insert(Cell{x, y});
  }
}

CellMask CellSet::Mask() const {
  CellMask::Rows rows{};
  for (int y = 0; y < size_.height; ++y) rows[y] = Row(y);
  return CellMask(rows);
}

int CellSet::CountAtOnGrid(Slot center) const {
  if (!size_.map) return CountIn(PatchOnGrid(center));
  int count = 0;
  for (const auto [bits, index] : size_.map->around().WordsOf(center))
    count += CountBits(words()[index] & bits);
  return count;
}

Patch CellSet::PatchOnGrid(Slot center) const {
  assert(!size_.map);
  const auto [x, y] = CellAt(center);
  const Patch around = RulesOf(size_.grid).KindOf({x, y}).around;
  const bool is_inside =
      x >= 2 && x + 2 < size_.width && (!size_.wrap || (y > 0 && y + 1 < size_.height));
  if (is_inside) {
    return around & Patch::OfWideRows(BitsFrom(center - stride() - 2), BitsFrom(center - 2),
                                      BitsFrom(center + stride() - 2));
  }
  return around &
         Patch::OfWideRows(BitsAround(x, y - 1, 2), BitsAround(x, y, 2), BitsAround(x, y + 1, 2));
}

CellSet CellSet::All(const Size& size) { return ~CellSet(size); }

CellSet CellSet::Around(const Size& size, Cell cell) {
  CellSet set(size);
  if (!size.plain()) {
    set.Insert(cell);
    return Neighbourhood(set);
  }
  if (!set.large_) {
    FillSmall(set, [&](int y) {
      const FourRows below_top = FourRows{0, 1, 2, 3} + (y + 1 - cell.y);
      return reinterpret_cast<FourRows>(below_top < 3) &
             static_cast<uint32_t>(uint64_t{7} << cell.x >> 1);
    });
    return set;
  }
  for (int y = std::max(cell.y - 1, 0); y <= std::min(cell.y + 1, size.height - 1); ++y) {
    for (int x = std::max(cell.x - 1, 0); x <= std::min(cell.x + 1, size.width - 1); ++x)
      set.Insert(Cell{x, y});
  }
  return set;
}

CellSet Rim(const Size& size) {
  if (size.map) {
    const CellSet all = CellSet::All(size);
    CellSet rim(size);
    for (const Cell cell : all.Cells()) {
      const bool has_lost_one =
          all.CountAt(all.SlotOf(cell)) <= std::ssize(size.map->At(cell).neighbours);
      if (has_lost_one || HasBit(size.map->rim().Row(cell.y), cell.x)) rim.Insert(cell);
    }
    return rim;
  }
  CellSet rim(size);
  if (!size.plain()) {
    const CellSet all = CellSet::All(size);
    all.ForEachSlot([&](Slot slot) {
      if (all.PatchAt(slot) != RulesOf(size.grid).KindOf(all.CellAt(slot)).around) rim.Insert(slot);
    });
    return rim;
  }
  for (int x = 0; x < size.width; ++x) {
    for (const int y : {0, size.height - 1}) rim.Insert(Cell{x, y});
  }
  for (int y = 0; y < size.height; ++y) {
    for (const int x : {0, size.width - 1}) rim.Insert(Cell{x, y});
  }
  return rim;
}

std::vector<Cell> Overflowing(const CellSet& mines) {
  std::vector<Cell> cells;
  if (!mines.size().map) return cells;
  for (const Slot slot : mines.size().map->crowded()) {
    if (!mines.Contains(slot) && mines.CountAt(slot) > Map::kHighestNumber &&
        mines.size().Contains(mines.CellAt(slot)))
      cells.push_back(mines.CellAt(slot));
  }
  return cells;
}

void CellSet::Clear() {
  small_ = NoWords();
  if (large_) std::fill_n(words(), word_count_, 0);
}

int CellSet::Count() const {
  // Two words at a time, the margin's too, and as many as a byte can count.
  using TwoWords = uint64_t __attribute__((vector_size(16)));
  constexpr int kWordsInSum = 30;
  const uint64_t* data = words();
  if (!large_) {
    TwoWords sums = {};
#pragma GCC unroll 4
    for (int i = 0; i < 8; i += 2) sums += CountBitsOfEachByte(TwoWords{data[i], data[i + 1]});
    return SumOfBytes(sums[0] + sums[1]);
  }
  int count = 0;
  for (int first = 0; first < word_count_; first += kWordsInSum) {
    TwoWords sums = {};
    for (int i = first, end = std::min<int>(first + kWordsInSum, word_count_); i < end; i += 2)
      sums += CountBitsOfEachByte(TwoWords{data[i], data[i + 1]});
    count += SumOfBytes(sums[0] + sums[1]);
  }
  return count;
}

bool CellSet::Empty() const { return !Intersects(*this); }

bool CellSet::Intersects(const CellSet& other) const {
  uint64_t shared = 0;
  if (!large_) {
#pragma GCC unroll 8
    for (int i = kSmallMargin; i < kSmallMargin + 8; ++i) shared |= small_[i] & other.small_[i];
    return shared != 0;
  }
  const uint64_t* mine = words();
  const uint64_t* theirs = other.words();
  for (int i = 0; i < word_count_; ++i) shared |= mine[i] & theirs[i];
  return shared != 0;
}

bool CellSet::Includes(const CellSet& other) const {
  const uint64_t* mine = words();
  const uint64_t* theirs = other.words();
  uint64_t missing = 0;
  if (!large_) {
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) missing |= theirs[i] & ~mine[i];
    return missing == 0;
  }
  for (int i = 0; i < word_count_; ++i) missing |= theirs[i] & ~mine[i];
  return missing == 0;
}

std::vector<Cell> CellSet::Cells() const {
  std::vector<Cell> cells;
  ForEachSlot([&](Slot slot) { cells.push_back(CellAt(slot)); });
  return cells;
}

std::vector<Slot> CellSet::Slots() const {
  std::vector<Slot> slots;
  slots.reserve(Count());
  ForEachSlot([&](Slot slot) { slots.push_back(slot); });
  return slots;
}

CellSet CellSet::operator~() const {
  CellSet rest(*this, Blank());
  if (!large_) {
    FillSmall(rest, [set = bytes()](int y) { return ~RowsFrom(set, y); });
  } else {
    std::transform(words(), words() + word_count_, rest.words(), std::bit_not());
    rest.ClearOffBoard();
  }
  if (!size_.gaps.empty()) ClearOffGrid(rest);
  return rest;
}

bool CellSet::operator==(const CellSet& other) const {
  return size() == other.size() && std::equal(words(), words() + word_count_, other.words());
}

void CellSet::ClearOffBoard() {
  uint64_t* data = words();
  if (row_shift_ == 5) {
    const uint64_t row = LowBits(size_.width);
    for (int i = 0; i < word_count_; ++i) data[i] &= row | row << 32;
    if (size_.height % 2 != 0) data[word_count_ - 1] &= row;
    for (int i = word_count_; i < 8; ++i) data[i] = 0;
    return;
  }
  const int row_words = stride() / 64;
  for (int column = 0; column < row_words; ++column) {
    const uint64_t inside = LowBits(size_.width - 64 * column);
    for (int i = column; i < word_count_; i += row_words) data[i] &= inside;
  }
}

CellSet Neighbourhood(const CellSet& set) {
  CellSet grown(set, CellSet::Blank());
  if (!set.plain_) {
    SpreadOnGrid(set, grown);
    ClearOffGrid(grown);
    return grown;
  }
  if (!set.large_) {
    FillSmall(grown, [rows = set.bytes()](int y) {
      const FourRows column = RowsFrom(rows, y - 1) | RowsFrom(rows, y) | RowsFrom(rows, y + 1);
      return column | column << 1 | column >> 1;
    });
    return grown;
  }
  uint64_t* out = grown.words();
  const auto column = [&](int i) {
    return set.WordInRow(i, -1) | set.WordInRow(i, 0) | set.WordInRow(i, 1);
  };
  uint64_t before = 0;
  uint64_t here = column(0);
  for (int i = 0, end = set.word_count_; i < end; ++i) {
    const uint64_t after = column(i + 1);
    out[i] = here | here << 1 | before >> 63 | here >> 1 | after << 63;
    before = here;
    here = after;
  }
  grown.ClearOffBoard();
  return grown;
}

std::array<CellSet, 4> CountAround(const CellSet& set) {
  constexpr CellSet::Blank kBlank;
  std::array digits = {CellSet(set, kBlank), CellSet(set, kBlank), CellSet(set, kBlank),
                       CellSet(set, kBlank)};
  if (!set.plain_) {
    CountOnGrid(set, digits);
    for (CellSet& digit : digits) ClearOffGrid(digit);
    return digits;
  }
  if (!set.large_) {
    const auto across = [](FourRows rows) { return AddBits(rows << 1, rows, rows >> 1); };
    std::array<std::array<FourRows, 4>, kSmallRows / 4> sums;
#pragma GCC unroll 4
    for (int y = 0; y < kSmallRows; y += 4) {
      const uint8_t* rows = set.bytes();
      const BitSum column =
          AddBits(RowsFrom(rows, y - 1), RowsFrom(rows, y), RowsFrom(rows, y + 1));
      sums[y / 4] = DigitsOf(across(column.ones), across(column.twos));
    }
#pragma GCC unroll 4
    for (int digit = 0; digit < 4; ++digit)
      FillSmall(digits[digit], [&](int y) { return sums[y / 4][digit]; });
    return digits;
  }
  const auto column = [&](int i) {
    return AddBits(set.WordInRow(i, -1), set.WordInRow(i, 0), set.WordInRow(i, 1));
  };
  const auto across = [](uint64_t before, uint64_t here, uint64_t after) {
    return AddBits(here << 1 | before >> 63, here, here >> 1 | after << 63);
  };
  BitSum<uint64_t> before{0, 0};
  BitSum here = column(0);
  for (int i = 0, end = set.word_count_; i < end; ++i) {
    const BitSum after = column(i + 1);
    const std::array sum = DigitsOf(across(before.ones, here.ones, after.ones),
                                    across(before.twos, here.twos, after.twos));
#pragma GCC unroll 4
    for (int digit = 0; digit < 4; ++digit) digits[digit].words()[i] = sum[digit];
    before = here;
    here = after;
  }
  for (CellSet& digit : digits) digit.ClearOffBoard();
  return digits;
}

}  // namespace noguess

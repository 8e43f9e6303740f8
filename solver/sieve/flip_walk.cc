#include "noguess/solver/sieve/flip_walk.h"

#include <algorithm>
#include <utility>

namespace noguess {
namespace {

constexpr int kStepsOfWalk = 3000;

}  // namespace

FlipWalk::FlipWalk(const Size& size, const Surroundings& around, Trail& trail)
    : around_(around),
      trail_(trail),
      words_(CellSet(size).word_count()),
      is_touched_(words_.size()),
      alibis_(CellSet(size).slot_end()) {}

bool FlipWalk::HasAlibi(Slot cell) {
  const Alibi& alibi = alibis_[cell];
  uint64_t flaws = alibi.parts.empty() ? 1 : 0;
  for (const auto [flipped, were_mines, wrong, index] : alibi.parts) {
    flaws |= flipped & (decided_[index] | (mines_[index] ^ were_mines));
    flaws |= wrong & decided_[index] & ~mines_[index];
  }
  longest_alibi_ = std::max(longest_alibi_, flaws == 0 ? alibi.flips : 0);
  return flaws == 0;
}

FlipWalk::Result FlipWalk::Prove(const CellSet& cells, const CellSet& mines, CellSet& decided) {
  mines_ = mines.words();
  decided_ = decided.words();
  longest_alibi_ = 0;
  Result best = Result::kStuck;
  cells.ForEachSlot([&](Slot cell) {
    if (HasAlibi(cell)) return;
    steps_left_ = kStepsOfWalk;
    const Result result = Refute(cell, 0);
    best = std::max(best, result);
    for (const int index : touched_) {
      const uint64_t read = std::exchange(words_[index], {}).read;
      const uint64_t gives = uint64_t{index == cell.index() / 64} << cell.index() % 64;
      if (result == Result::kProved && (read | gives) != 0)
        trail_.Add({read & decided_[index], gives, read | gives, index});
      is_touched_[index] = 0;
    }
    touched_.clear();
    if (result != Result::kProved) return;
    trail_.EndStep();
    decided.Insert(cell);
  });
  return best;
}

inline void FlipWalk::Count(Slot cell, bool is_gain) {
  const uint64_t borrow = AllIf(!is_gain);
  for (auto [carry, index] : around_.WordsOf(cell)) {
    Word& word = words_[index];
    uint64_t wrong = 0;
#pragma GCC unroll 6
    for (uint64_t& digit : word.surplus) {
      const uint64_t before = digit;
      wrong |= digit = before ^ carry;
      carry &= before ^ borrow;
    }
    word.wrong = wrong;
  }
  words_[cell.index() / 64].flipped ^= uint64_t{1} << cell.index() % 64;
}

// A number that lacks mines needs a safe cell to flip, and any other a mine.
inline uint64_t FlipWalk::OptionsIn(Surroundings::Word around, bool lacks_mines) const {
  const auto [bits, index] = around;
  return bits & (mines_[index] ^ AllIf(lacks_mines)) & ~(decided_[index] | words_[index].held);
}

FlipWalk::Result FlipWalk::Refute(Slot cell, int flips) {
  if (flips == kMostFlips || --steps_left_ < 0) return Result::kGaveUp;
  for (const Surroundings::Word word : around_.WordsOf(cell)) {
    if (std::exchange(is_touched_[word.index], 1) == 0) touched_.push_back(word.index);
  }
  const bool is_gain = !HasBit(mines_[cell.index() / 64], cell.index() % 64);
  words_[cell.index() / 64].held |= uint64_t{1} << cell.index() % 64;
  Count(cell, is_gain);
  const Result result = MakeRight(flips + 1);
  // Otherwise the search is over.
  if (result == Result::kProved) Count(cell, !is_gain);
  return result;
}

FlipWalk::Result FlipWalk::MakeRight(int flips) {
  constexpr int kNoneIsWrong = Map::kMostNeighbours + 1;
  // The number with the fewest options goes first.
  Slot number;
  bool lacks_mines = false;
  int fewest = kNoneIsWrong;
  for (const int index : touched_) {
    for (const int bit : SetBits(words_[index].wrong & decided_[index] & ~mines_[index])) {
      const bool lacks = HasBit(words_[index].surplus.back(), bit);
      uint64_t counts = 0;
      for (const Surroundings::Word word : around_.WordsOf(Slot(64 * index + bit)))
        counts += CountBitsOfEachByte(OptionsIn(word, lacks));
      const int options = SumOfBytes(counts);
      if (options < fewest)
        std::tie(number, lacks_mines, fewest) = std::tuple(Slot(64 * index + bit), lacks, options);
    }
    if (fewest == 0) break;
  }
  if (fewest == kNoneIsWrong) {
    KeepAlibi(flips);
    return Result::kStuck;
  }
  std::array<uint16_t, Map::kMostNeighbours> options;
  int count = 0;
  for (const Surroundings::Word word : around_.WordsOf(number)) {
    if (std::exchange(is_touched_[word.index], 1) == 0) touched_.push_back(word.index);
    words_[word.index].read |= word.bits;
    for (const int bit : SetBits(OptionsIn(word, lacks_mines)))
      options[count++] = 64 * word.index + bit;
  }
  for (const int cell : std::span(options).first(count)) {
    if (const Result result = Refute(Slot(cell), flips); result != Result::kProved) return result;
  }
  for (const int cell : std::span(options).first(count))
    words_[cell / 64].held ^= uint64_t{1} << cell % 64;
  return Result::kProved;
}

void FlipWalk::KeepAlibi(int flips) {
  longest_alibi_ = std::max(longest_alibi_, flips);
  fresh_.flips = flips;
  fresh_.parts.clear();
  for (const int index : touched_) {
    const Word& word = words_[index];
    if ((word.flipped | word.wrong) != 0)
      fresh_.parts.push_back({word.flipped, mines_[index], word.wrong, index});
  }
  for (const Alibi::Part& part : fresh_.parts) {
    for (const int bit : SetBits(part.flipped & ~part.were_mines))
      alibis_[Slot(64 * part.index + bit)] = fresh_;
  }
}

}  // namespace noguess

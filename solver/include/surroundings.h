#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "noguess/solver/patch.h"

// This serves the engines, and may change between releases.

namespace noguess {

// Each cell and its neighbours as lists, for code that goes from cell to cell.
class Surroundings {
 public:
  // Some bits of one word of a CellSet.
  struct Word {
    uint64_t bits;
    int index;
  };

  // Cells must come row by row, and so must those `around` each, which include itself.
  void Add(Slot cell, std::span<const Slot> around);
  // After the last, so that every slot before `end` has its lists.
  void EndAt(Slot end) { Add(end, {}); }

  // In that order.
  std::span<const Slot> SlotsOf(Slot cell) const {
    return {slots_.data() + firsts_[cell.index()].slot,
            slots_.data() + firsts_[cell.index() + 1].slot};
  }
  std::span<const Word> WordsOf(Slot cell) const {
    return {words_.data() + firsts_[cell.index()].word,
            words_.data() + firsts_[cell.index() + 1].word};
  }
  // Those of `word` that are not round `cell`.
  uint64_t Beyond(Slot cell, Word word) const {
    for (const auto [bits, index] : WordsOf(cell))
      word.bits &= ~(bits & AllIf(index == word.index));
    return word.bits;
  }

 private:
  struct First {
    int slot = 0;
    int word = 0;
  };

  std::vector<First> firsts_ = {First()};
  std::vector<Slot> slots_;
  std::vector<Word> words_;
};

}  // namespace noguess

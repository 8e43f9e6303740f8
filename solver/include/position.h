#pragma once

#include <array>

#include "noguess/solver/cell_set.h"

namespace noguess {

// What a player sees: the open cells with their numbers, their own flags, and the mine total.
// Nothing about a covered cell can be read from it.
class Position {
 public:
  // Every cell covered.
  Position(Size size, int mine_count)
      : mine_count_(mine_count), open_(size), flags_(size), digits_{open_, open_, open_, open_} {}
  // The board `mines` with the safe cells `open` showing.
  Position(const CellSet& mines, CellSet open)
      : mine_count_(mines.Count()),
        open_(std::move(open)),
        flags_(mines.size()),
        digits_(CountAround(mines)) {}

  const Size& size() const { return open_.size(); }
  int mine_count() const { return mine_count_; }
  const CellSet& open() const { return open_; }
  // Opinions: no deduction rests on them.
  const CellSet& flags() const { return flags_; }
  bool won() const { return open_.Count() + mine_count_ == size().cell_count(); }

  // The number that an open cell shows; 0 for a covered one.
  int NumberAt(Cell cell) const { return NumberAt(open_.SlotOf(cell)); }
  int NumberAt(Slot slot) const {
    int number = 0;
    for (int bit = 0; bit < 4; ++bit)
      number |= static_cast<int>(digits_[bit].Contains(slot)) << bit;
    return open_.Contains(slot) ? number : 0;
  }

  // Sets `same` to the open cells whose number is that of `counts`, which are as from CountAround.
  void FindShowing(const std::array<CellSet, 4>& counts, CellSet& same) const {
    same = open_;
    uint64_t* words = same.words();
    for (int bit = 0; bit < 4; ++bit) {
      const uint64_t* own = digits_[bit].words();
      const uint64_t* counted = counts[bit].words();
      for (int i = 0, end = same.word_count(); i < end; ++i) words[i] &= ~(own[i] ^ counted[i]);
    }
  }

  // Opens `cell` with a number from 0 to the most neighbours of its grid.
  void Show(Cell cell, int number) {
    open_.Insert(cell);
    for (int bit = 0; bit < 4; ++bit) {
      digits_[bit].Erase(cell);
      if (((number >> bit) & 1) != 0) digits_[bit].Insert(cell);
    }
  }
  void Flag(Cell cell) { flags_.Insert(cell); }

 private:
  friend class Game;

  int mine_count_;
  CellSet open_;
  CellSet flags_;
  std::array<CellSet, 4> digits_;
};

}  // namespace noguess

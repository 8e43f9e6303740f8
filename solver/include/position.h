#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>

#include "noguess/solver/puzzle.h"

namespace noguess {

// What a player sees: the open cells with their numbers, their own flags, the zones and the
// mine total. Nothing about a covered cell can be read from it.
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
  // The same with the hidden numbers and the zones of `extra`.
  Position(const CellSet& mines, CellSet open, const ExtraClues& extra);

  const Size& size() const { return open_.size(); }
  int mine_count() const { return mine_count_; }
  const CellSet& open() const { return open_; }
  // Opinions: no deduction rests on them.
  const CellSet& flags() const { return flags_; }
  bool won() const { return open_.Count() + mine_count_ == size().cell_count(); }

  // Whether it is of a board with ExtraClues.
  bool has_extra_clues() const { return hidden_.has_value(); }
  std::span<const Zone> zones() const { return zones_ ? *zones_ : std::span<const Zone>(); }
  // The open cells that show no number.
  CellSet hidden() const { return hidden_ ? *hidden_ & open_ : CellSet(size()); }
  bool ShowsNumber(Cell cell) const { return ShowsNumber(open_.SlotOf(cell)); }
  bool ShowsNumber(Slot slot) const {
    return open_.Contains(slot) && !(hidden_ && hidden_->Contains(slot));
  }
  // Those of `cells` that show a number.
  CellSet NumbersAmong(CellSet cells) const {
    cells &= open_;
    if (hidden_) cells -= *hidden_;
    return cells;
  }

  // The number that a cell shows; 0 if it shows none.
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
    if (hidden_) same -= *hidden_;
    uint64_t* words = same.words();
    for (int bit = 0; bit < 4; ++bit) {
      const uint64_t* own = digits_[bit].words();
      const uint64_t* counted = counts[bit].words();
      for (int i = 0, end = same.word_count(); i < end; ++i) words[i] &= ~(own[i] ^ counted[i]);
    }
  }

  // Opens `cell` with a number from 0 to the MostNeighbours of its grid.
  void Show(Cell cell, int number) {
    open_.Insert(cell);
    if (hidden_) hidden_->Erase(cell);
    for (int bit = 0; bit < 4; ++bit) {
      digits_[bit].Erase(cell);
      if (((number >> bit) & 1) != 0) digits_[bit].Insert(cell);
    }
  }
  // Opens `cell` with no number.
  void ShowHidden(Cell cell);
  // They must pass CheckZones.
  void SetZones(std::vector<Zone> zones);
  void Flag(Cell cell) { flags_.Insert(cell); }

 private:
  friend class Game;

  int mine_count_;
  CellSet open_;
  CellSet flags_;
  std::array<CellSet, 4> digits_;
  // Like the digits, it may have covered cells too.
  std::optional<CellSet> hidden_;
  std::shared_ptr<const std::vector<Zone>> zones_;
};

}  // namespace noguess

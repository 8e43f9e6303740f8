#pragma once

#include "noguess/solver/board/sealed_table.h"
#include "noguess/solver/simd/tile.h"

namespace noguess {

// A number from 0 to 9 for every cell of a tile, as binary digits.
template <typename Tile>
struct TileNumbers {
  Tile ones, twos, fours, eights;

  // How many of the nine cells around each cell are in `cells`.
  static TileNumbers Around(const Tile& cells) {
    struct Sum {
      Tile low, high;
    };
    const auto add = [](const Tile& a, const Tile& b, const Tile& c) {
      return Sum{a ^ b ^ c, (a & b) | (c & (a ^ b))};
    };
    const auto across = [&](const Tile& row) {
      return add(row.template Moved<1, 0>(), row, row.template Moved<-1, 0>());
    };
    const Sum column = add(cells.template Moved<0, 1>(), cells, cells.template Moved<0, -1>());
    const Sum low = across(column.low);
    const Sum high = across(column.high);
    const Tile carry = low.high & high.low;
    return {low.low, low.high ^ high.low, high.high ^ carry, high.high & carry};
  }

  // These count modulo 16, so a little below 0 is no number that a cell can show.
  TileNumbers PlusOne() const {
    const Tile carry = ones & twos;
    return {~ones, twos ^ ones, fours ^ carry, eights ^ (fours & carry)};
  }
  TileNumbers MinusOne() const {
    const Tile borrow = ~(ones | twos);
    return {~ones, twos ^ ~ones, fours ^ borrow, eights ^ (borrow - fours)};
  }
};

// One tile of a Game. It answers only for open cells, so its user sees what a player sees.
template <typename Tile>
class TileGame {
 public:
  TileGame(const TileFrame& frame, const SealedTable& table)
      : usable_(Tile::Of(frame.usable)),
        numbers_(TileNumbers<Tile>::Around(Tile::Load(frame, table.mines_))),
        open_(Tile::Load(frame, table.open_)) {}

  const Tile& open() const { return open_; }
  // Opening a mine is recorded like any other cell, and loses the Game.
  void Open(const Tile& cells) { open_ |= cells; }

  // The open cells whose number equals the one in `counts`.
  Tile Showing(const TileNumbers<Tile>& counts) const {
    return (open_ & usable_) - ((numbers_.ones ^ counts.ones) | (numbers_.twos ^ counts.twos) |
                                (numbers_.fours ^ counts.fours) |
                                (numbers_.eights ^ counts.eights));
  }

  void Save(const TileFrame& frame, const SealedTable& table) const {
    open_.Store(frame, table.open_);
  }

 private:
  Tile usable_;
  TileNumbers<Tile> numbers_;
  Tile open_;
};

}  // namespace noguess

#pragma once

#include <cassert>
#include <cstdint>
#include <vector>

#include "noguess/generator/search/random_stream.h"
#include "noguess/solver/cell_set.h"

namespace noguess {

// Draws cells of one size of board, every cell as likely as any other.
class Dealer {
 public:
  explicit Dealer(Size size) {
    const CellSet all = CellSet::All(size);
    places_.reserve(size.area());
    all.ForEachSlot([&](Slot slot) {
      places_.push_back(
          {static_cast<uint16_t>(slot.index() / 8), static_cast<uint8_t>(1 << slot.index() % 8)});
    });
  }

  // `count` cells outside `barred`, which must leave room for them.
  CellSet Deal(int count, const CellSet& barred, RandomStream& random) const {
    assert(count <= std::ssize(places_) - barred.Count());
    CellSet taken = barred;
    uint8_t* bytes = taken.bytes();
    const Place* places = places_.data();
    const int area = static_cast<int>(places_.size());
    // A local copy stays in registers, and counting new bits avoids a branch that no CPU can
    // predict.
    RandomStream local = random;
    while (count > 0) {
      const Place& place = places[static_cast<unsigned>(local.Below(area))];
      const uint8_t before = bytes[place.byte];
      const uint8_t after = before | place.bit;
      bytes[place.byte] = after;
      count -= before < after ? 1 : 0;
    }
    random = local;
    taken -= barred;
    return taken;
  }

  // One of `cells`, which must not be empty.
  Cell Pick(const CellSet& cells, RandomStream& random) const {
    assert(!cells.Empty());
    for (;;) {
      const Place place = places_[random.Below(static_cast<int>(places_.size()))];
      if ((cells.bytes()[place.byte] & place.bit) != 0)
        return cells.CellAt(Slot(8 * place.byte + LowestBit(place.bit)));
    }
  }

 private:
  // Where a cell lies in a set.
  struct Place {
    uint16_t byte;
    uint8_t bit;
  };

  std::vector<Place> places_;
};

}  // namespace noguess

#pragma once

#include <utility>
#include <vector>

#include "noguess/solver/cell_set.h"

namespace noguess {

// Finds the numbers that share undecided cells with one, on a map. No offset says which those are,
// so it goes by way of the cells.
class MapPairs {
 public:
  explicit MapPairs(const Size& size) : shared_(CellSet(size).slot_end()) {}

  // Calls `visit` with each of `numbers` that shares undecided cells with `number`, which is among
  // them, and how many it shares.
  template <typename Visit>
  void ForEachPartner(Slot number, const CellSet& numbers, const CellSet& undecided, Visit visit) {
    partners_.clear();
    undecided.ForEachAround(number, [&](Slot cell) {
      numbers.ForEachAround(cell, [&](Slot other) {
        if (shared_[other]++ == 0) partners_.push_back(other);
      });
    });
    for (const Slot other : partners_) visit(other, std::exchange(shared_[other], 0));
  }

  // Adds the undecided cells of `number` that `other` does not touch.
  static void AddFarSide(Slot number, Slot other, const CellSet& undecided, CellSet& found) {
    const Surroundings& around = undecided.size().map->around();
    for (const Surroundings::Word word : around.WordsOf(number))
      found.words()[word.index] |= undecided.words()[word.index] & around.Beyond(other, word);
  }

 private:
  BySlot<int> shared_;
  std::vector<Slot> partners_;
};

}  // namespace noguess

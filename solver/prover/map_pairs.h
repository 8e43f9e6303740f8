#pragma once

#include <cstdint>
#include <vector>

#include "noguess/solver/cell_set.h"

namespace noguess {

// Finds the numbers that share undecided cells with one, on a map. No offset says which those are,
// so it goes by way of the cells.
class MapPairs {
 public:
  explicit MapPairs(const Size& size) : weights_(CellSet(size).slot_end()) {}

  // Calls `visit` with each of `numbers` that shares a cell with `number`, which is among them, and
  // the sum of what the shared cells weigh. `weigh` must give more than 0.
  template <typename Weigh, typename Visit>
  void ForEachPartner(Slot number, const CellSet& numbers, const CellSet& undecided, Weigh weigh,
                      Visit visit) {
    partners_.clear();
    undecided.ForEachAround(number, [&](Slot cell) {
      const int weight = weigh(cell);
      numbers.ForEachAround(cell, [&](Slot other) {
        if (weights_[other] == 0) partners_.push_back(other);
        weights_[other] += weight;
      });
    });
    for (const Slot other : partners_) visit(other, std::exchange(weights_[other], 0));
  }

  // Adds the undecided cells of `number` that `other` does not touch.
  static void AddFarSide(Slot number, Slot other, const CellSet& undecided, CellSet& found) {
    const Surroundings& around = undecided.size().map->around();
    for (const Surroundings::Word word : around.WordsOf(number))
      found.words()[word.index] |= undecided.words()[word.index] & around.Beyond(other, word);
  }

 private:
  BySlot<int> weights_;
  std::vector<Slot> partners_;
};

}  // namespace noguess

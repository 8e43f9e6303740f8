#include "noguess/solver/surroundings.h"

namespace noguess {

void Surroundings::Add(Slot cell, std::span<const Slot> around) {
  firsts_.resize(cell.index() + 1, First(firsts_.back()));
  for (const Slot slot : around) {
    const int index = slot.index() / 64;
    if (slot == around.front() || words_.back().index != index) words_.push_back({0, index});
    words_.back().bits |= uint64_t{1} << slot.index() % 64;
    slots_.push_back(slot);
  }
  firsts_.push_back({static_cast<int>(slots_.size()), static_cast<int>(words_.size())});
}

}  // namespace noguess

#include <vector>

#include "noguess/generator/methods/methods.h"

namespace noguess {

// It grows at random from its edge, so that its outline tells little.
CellSet Clearing(Search& search, int area) {
  CellSet mines = CellSet::All(search.order.size);
  std::vector<Slot> edge = {mines.SlotOf(search.start)};
  mines.Erase(search.start);
  for (int cleared = 1; cleared < area;) {
    std::swap(edge[search.random.Below(static_cast<int>(edge.size()))], edge.back());
    const Slot zero = edge.back();
    edge.pop_back();
    mines.ForEachAround(zero, [&](Slot cell) {
      edge.push_back(cell);
      mines.Erase(cell);
      ++cleared;
    });
  }
  return mines;
}

}  // namespace noguess

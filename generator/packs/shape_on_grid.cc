// No symmetry is listed. Each cell gets a colour from whether it is a mine, and then again and
// again from its own colour and those of its neighbours, until that tells no more cells apart. The
// colours depend only on who touches whom, and their sum is the shape.

#include "noguess/generator/packs/shape_on_grid.h"

#include <algorithm>
#include <vector>

namespace noguess {
namespace {

uint64_t Scrambled(uint64_t value) {
  value = (value ^ value >> 31) * 0x9e3779b97f4a7c15;
  value = (value ^ value >> 29) * 0xd1b54a32d192ed03;
  return value ^ value >> 32;
}

}  // namespace

uint64_t ShapeOnGrid(const CellSet& mines) {
  const CellSet all = CellSet::All(mines.size());
  const std::vector<Slot> slots = all.Slots();
  BySlot<uint64_t> colours(all.slot_end());
  for (const Slot slot : slots) colours[slot] = Scrambled(mines.Contains(slot) ? 2 : 1);
  std::vector<uint64_t> next(slots.size());
  for (ptrdiff_t kinds = 0;;) {
    uint64_t shape = 0;
    for (size_t i = 0; i < slots.size(); ++i) {
      uint64_t sum = Scrambled(colours[slots[i]]);
      for (const Offset offset : all.PatchAt(slots[i]))
        sum += colours[all.SlotAt(slots[i], offset)];
      next[i] = Scrambled(sum);
      shape += next[i];
    }
    for (size_t i = 0; i < slots.size(); ++i) colours[slots[i]] = next[i];
    std::ranges::sort(next);
    const ptrdiff_t before =
        std::exchange(kinds, std::unique(next.begin(), next.end()) - next.begin());
    if (kinds <= before) return shape;
  }
}

}  // namespace noguess

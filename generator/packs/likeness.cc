// A board's likeness stands for its mines, however they are turned or mirrored. The released names
// for it are ShapeOf, FinishedSections::shapes and the API's excluded_shapes.

#include <algorithm>
#include <vector>

#include "noguess/generator/digest/digest.h"
#include "noguess/generator/pack.h"

namespace noguess {
namespace {

uint64_t Scrambled(uint64_t value) {
  value = (value ^ value >> 31) * 0x9e3779b97f4a7c15;
  value = (value ^ value >> 29) * 0xd1b54a32d192ed03;
  return value ^ value >> 32;
}

// No symmetry is listed. Each cell gets a colour from whether it is a mine, and then again and
// again from its own colour and those of its neighbours, until that tells no more cells apart. The
// colours depend only on who touches whom, and their sum is the likeness.
uint64_t LikenessByColours(const CellSet& mines) {
  const CellSet all = CellSet::All(mines.size());
  const std::vector<Slot> slots = all.Slots();
  BySlot<uint64_t> colours(all.slot_end());
  for (const Slot slot : slots) colours[slot] = Scrambled(mines.Contains(slot) ? 2 : 1);
  std::vector<uint64_t> next(slots.size());
  for (ptrdiff_t kinds = 0;;) {
    uint64_t likeness = 0;
    for (size_t i = 0; i < slots.size(); ++i) {
      uint64_t sum = Scrambled(colours[slots[i]]);
      all.ForEachAround(slots[i], [&](Slot near) { sum += colours[near]; });
      next[i] = Scrambled(sum);
      likeness += next[i];
    }
    for (size_t i = 0; i < slots.size(); ++i) colours[slots[i]] = next[i];
    std::ranges::sort(next);
    const ptrdiff_t before =
        std::exchange(kinds, std::unique(next.begin(), next.end()) - next.begin());
    if (kinds <= before) return likeness;
  }
}

}  // namespace

uint64_t ShapeOf(const CellSet& mines) {
  if (!mines.size().plain()) return LikenessByColours(mines);
  const auto [width, height] = mines.size();
  const std::vector<Cell> cells = mines.Cells();
  std::string least;
  for (int turn = 0; turn < 8; ++turn) {
    const bool swap = turn >= 4;
    const Size size = swap ? Size{height, width} : Size{width, height};
    // An image begins with its width, so the wider ones cannot be the least.
    if (size.width > size.height) continue;
    std::string image(2 + (size.area() + 7) / 8, 0);
    image[0] = static_cast<char>(size.width);
    image[1] = static_cast<char>(size.height);
    for (const Cell cell : cells) {
      const int x = turn % 2 == 0 ? cell.x : width - 1 - cell.x;
      const int y = turn % 4 < 2 ? cell.y : height - 1 - cell.y;
      const int index = size.IndexOf(swap ? Cell{y, x} : Cell{x, y});
      image[2 + index / 8] = static_cast<char>(image[2 + index / 8] | 1 << index % 8);
    }
    if (least.empty() || image < least) least = std::move(image);
  }
  return std::bit_cast<std::array<uint64_t, 4>>(Sha256(least))[0];
}

}  // namespace noguess

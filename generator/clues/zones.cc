#include "noguess/generator/clues/zones.h"

#include <algorithm>

namespace noguess {
namespace {

// Takes up to `cells` from `free`, in one round patch.
CellSet GrowPatch(int cells, CellSet& free, const Dealer& dealer, RandomStream& random) {
  const Size& size = free.size();
  const Cell middle = dealer.Pick(free, random);
  CellSet patch(size);
  for (Cell next = middle;;) {
    patch.Insert(next);
    free.Erase(next);
    std::vector<Cell> rim = (Neighbourhood(patch) & free).Cells();
    if (--cells == 0 || rim.empty()) return patch;
    std::ranges::stable_sort(rim, {}, [&](Cell cell) { return size.Distance(cell, middle); });
    next = rim[random.Below(std::min(static_cast<int>(rim.size()), 3))];
  }
}

}  // namespace

std::vector<Zone> OfferZones(const Order& order, ZoneKinds kinds, const Dealer& dealer,
                             RandomStream& random) {
  const Size& size = order.size;
  std::vector<Zone> zones;
  for (int y = 0; kinds.rows && y < size.height; ++y) zones.push_back(Zone::Row(size, y));
  for (int x = 0; kinds.columns && x < size.width; ++x) zones.push_back(Zone::Column(size, x));
  std::erase_if(zones, [](const Zone& zone) { return zone.cells.empty(); });
  zones.insert(zones.end(), order.drawn_zones.begin(), order.drawn_zones.end());
  if (!kinds.colours || !order.drawn_zones.empty()) return zones;
  // A larger patch would say nothing until the end of the game.
  const int cells = std::clamp(size.cell_count() / 11, 2, 16);
  CellSet free = CellSet::All(size);
  for (const char* name : kColours) {
    if (free.Empty()) break;
    const CellSet patch = GrowPatch(cells, free, dealer, random);
    if (patch.Count() > cells / 2) zones.push_back({ZoneKind::kColour, name, patch.Cells()});
  }
  return zones;
}

}  // namespace noguess

#include "noguess/api/svg/link_picture.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_format.h"
#include "noguess/api/svg/cell_picture.h"
#include "noguess/solver/geometry/maps/polygons.h"

namespace noguess {
namespace {

// A smaller part would not be taken for a cell.
constexpr double kLeastLinkedArea = 0.25;

// It stops short of the numbers at its ends.
std::string LinkPath(Point from, Point to) {
  const double spared = 0.35 / std::max(std::hypot(to.x - from.x, to.y - from.y), 1.0);
  const auto at = [&](double share) {
    return absl::StrFormat("%.1f %.1f", (from.x + share * (to.x - from.x)) * kCellPitch,
                           (from.y + share * (to.y - from.y)) * kCellPitch);
  };
  return "M" + at(spared) + "L" + at(1 - spared);
}

}  // namespace

std::string DrawLinks(const Size& size) {
  if (size.grid != Grid::kMap) return "";
  const Map& map = *size.map;
  const auto touching = FindTouching(map.pieces());
  std::string apart, parts;
  size_t pairs = 0, pairs_apart = 0;
  for (int index = 0; index < std::ssize(map.pieces()); ++index) {
    const auto& [cell, rings, neighbours] = map.pieces()[index];
    if (!size.Contains(cell)) continue;
    for (const Ring& ring : std::span(rings).subspan(1)) {
      if (SignedArea(ring) > kLeastLinkedArea)
        parts += LinkPath(map.MiddleOf(cell), CentroidOf(ring));
    }
    for (const int other : neighbours) {
      const Cell place = map.pieces()[other].cell;
      if (other < index || !size.Contains(place)) continue;
      ++pairs;
      if (!touching || std::ranges::binary_search((*touching)[index], other)) continue;
      ++pairs_apart;
      apart += LinkPath(map.MiddleOf(cell), map.MiddleOf(place));
    }
  }
  // Then streets part all the cells, and the eye joins those that face each other.
  if (2 * pairs_apart > pairs) apart.clear();
  if (apart.empty() && parts.empty()) return "";
  return absl::StrFormat(
      R"(<g stroke="#475569"><path d="%s"/><path stroke-dasharray="2 4" d="%s"/></g>)", parts,
      apart);
}

}  // namespace noguess

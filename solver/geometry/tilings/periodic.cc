#include <algorithm>
#include <cmath>

#include "noguess/solver/geometry/tilings/walk.h"

namespace noguess {
namespace {

struct Motif {
  const char* from = nullptr;
  const char* sides = nullptr;
  // Of the sides.
  int turns = 0;
  // So many lie evenly round the origin.
  int copies = 1;
};

// Its polygons repeat along two translations, the first of which is laid level. Polygons that come
// to lie on each other count once. The middle is that of the first polygon and its copies.
struct Periodic {
  int directions;
  std::array<const char*, 2> translations;
  std::array<Motif, 6> motifs;
};

constexpr const char* kThreeSides = "0 4 8";
constexpr const char* kFourSides = "0 3 6 9";
constexpr const char* kSixSides = "0 2 4 6 8 a";
constexpr Motif kHexagonAtOrigin = {"0", kSixSides, 4};
constexpr Motif kDodecagonAtOrigin = {"b0", "0 1 2 3 4 5 6 7 8 9 a b", 3};

// In the order of Grid.
// clang-format off
constexpr std::array<Periodic, 11> kPeriodics = {{
    // Octagon, 4.8.8.
    {8, {"071", "213"}, {{{"", "0 1 2 3 4 5 6 7"}, {"01", "5 7 1 3"}}}},
    // Snub square, 3.3.4.3.4.
    {12, {"89", "b0"}, {{{"", kFourSides}, {"", kFourSides, 5}, {"", kThreeSides, 3},
                         {"0", kThreeSides, 6}, {"03", kThreeSides, 9}, {"3", kThreeSides}}}},
    // Cairo, the dual of that.
    {12, {"1313", "1346"}, {{{"", "0 138 4 7 9", 0, 4}}}},
    // Kite, the dual of the next.
    {12, {"b1b1", "1313"}, {{{"", "b1 3 5 79", 0, 6}}}},
    // Great hexagon, 3.4.6.4.
    {12, {"021", "243"}, {{kHexagonAtOrigin, {"2", kFourSides, 10, 6}, {"0", kThreeSides, 11, 6}}}},
    // Kagome, 3.6.3.6.
    {12, {"00", "22"}, {{kHexagonAtOrigin, {"2", kThreeSides, 10, 6}}}},
    // Floret, the dual of 3.3.3.3.6.
    {12, {"00002", "22224"}, {{{"", "00 2 4 6 88", 0, 6}}}},
    // Dodecagon, 3.12.12.
    {12, {"001b", "2231"}, {{kDodecagonAtOrigin, {"12", kThreeSides, 10, 6}}}},
    // Great dodecagon, 4.6.12.
    {12, {"0001b", "22231"}, {{kDodecagonAtOrigin, {"01", kFourSides, 9, 6}, {"12", kSixSides, 10, 6}}}},
    // Great great dodecagon, 3.4.6.4 and 4.6.12.
    {12, {"001b1b", "223131"}, {{kDodecagonAtOrigin, {"01", kSixSides, 9, 6}, {"12", kFourSides, 10, 6},
                                 {"121", kThreeSides, 10, 6}}}},
    // Compass dodecagon, 3.4.3.12 and 3.12.12.
    {12, {"001b", "3342"}, {{kDodecagonAtOrigin, {"12", kThreeSides, 10, 4}, {"23", kThreeSides, 11, 4},
                             {"12", kFourSides, 0, 4}}}},
}};
// clang-format on

}  // namespace

Tiles PeriodicTiles(Grid grid, WholePoint reach) {
  const auto& [directions, translations, motifs] =
      kPeriodics.at(static_cast<size_t>(grid) - kGrids.size());
  // Multiplying by this turns the plane and stretches it, in whole numbers.
  const WholePoint first = Walk(directions, translations[0]).InPlane();
  const auto levelled = [&](const Walk& walk) {
    const auto [x, y] = walk.InPlane();
    return WholePoint{x * first.x + y * first.y, y * first.x - x * first.y};
  };
  Tiles round_origin;
  WholePoint sum;
  int64_t corners = 0;
  for (const Motif& motif : motifs) {
    for (int copy = 0; motif.from != nullptr && copy < motif.copies; ++copy) {
      std::vector<WholePoint>& tile = round_origin.emplace_back();
      for (const Walk& corner :
           PolygonOf(directions, {directions, motif.from}, motif.sides, motif.turns)) {
        tile.push_back(levelled(corner.Turned(copy * directions / motif.copies)));
        if (&motif != motifs.data()) continue;
        sum = {sum.x + tile.back().x, sum.y + tile.back().y};
        ++corners;
      }
    }
  }
  const int64_t across = levelled({directions, translations[0]}).x;
  const WholePoint down = levelled({directions, translations[1]});
  const auto stretch = static_cast<int64_t>(std::sqrt(static_cast<double>(across))) + 1;
  const int64_t rows = reach.y * stretch / down.y + 2, columns = reach.x * stretch / across + 3;
  Tiles tiles;
  for (int64_t row = -rows; row <= rows; ++row) {
    for (int64_t column = -columns; column <= columns; ++column) {
      const WholePoint shift = {column * across + row * down.x % across - sum.x / corners,
                                row * down.y - sum.y / corners};
      for (std::vector<WholePoint> tile : round_origin) {
        // Division rounds towards the middle, and so keeps the symmetry.
        for (WholePoint& corner : tile)
          corner = {(corner.x + shift.x) / stretch, (corner.y + shift.y) / stretch};
        tiles.push_back(std::move(tile));
      }
    }
  }
  return tiles;
}

}  // namespace noguess

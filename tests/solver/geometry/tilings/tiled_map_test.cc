#include <cmath>
#include <map>
#include <numbers>
#include <set>

#include "noguess/solver/geometry/maps/polygons.h"
#include "noguess/solver/grid.h"
#include "support/drawn.h"

namespace noguess {
namespace {

using Corner = std::pair<double, double>;

std::vector<Size> TilingsAtSeveralSizes() {
  std::vector<Size> sizes;
  for (const Grid grid : kTilings) {
    for (const auto& [width, height] : {std::pair{5, 5}, {9, 9}, {30, 16}, {5, 64}, {64, 64}})
      sizes.push_back(SizeOn(grid, width, height));
  }
  return sizes;
}

// Polygons that all go clockwise, and meet side to side, cover what the line round them encloses
// just once, if that line is a single one that never meets itself.
TEST(Tilings, HaveNoOverlapAndNoHole) {
  for (const Size& size : TilingsAtSeveralSizes()) {
    SCOPED_TRACE(SizeName(size));
    std::set<std::pair<Corner, Corner>> sides;
    for (const Map::Piece& piece : size.map->pieces()) {
      const Ring& ring = piece.rings.at(0);
      ASSERT_GT(SignedArea(ring), 1);
      for (size_t i = 0; i < ring.size(); ++i) {
        const Point to = ring[(i + 1) % ring.size()];
        ASSERT_TRUE(sides.insert({{ring[i].x, ring[i].y}, {to.x, to.y}}).second);
      }
    }
    std::map<Corner, Corner> edge;
    for (const auto& [from, to] : sides) {
      if (sides.contains({to, from})) continue;
      ASSERT_TRUE(edge.emplace(from, to).second);
    }
    Ring around;
    for (Corner at = edge.begin()->first; around.empty() || at != edge.begin()->first;
         at = edge.at(at))
      around.push_back({at.first, at.second});
    ASSERT_EQ(around.size(), edge.size());
    for (size_t i = 0; i < around.size(); ++i) {
      for (size_t j = 0; j < around.size(); ++j) {
        const size_t next = (j + 1) % around.size();
        ASSERT_TRUE(i == j || i == next ||
                    DistanceSquared(around[i], around[j], around[next]) > 0.01);
      }
    }
  }
}

TEST(Tilings, ListTheCellsThatShareACorner) {
  for (const Size& size : TilingsAtSeveralSizes()) {
    const std::span<const Map::Piece> pieces = size.map->pieces();
    std::map<Corner, std::vector<int>> at_corner;
    for (int index = 0; index < std::ssize(pieces); ++index) {
      for (const auto [x, y] : pieces[index].rings[0]) at_corner[{x, y}].push_back(index);
    }
    for (int index = 0; index < std::ssize(pieces); ++index) {
      std::set<int> sharing;
      for (const auto [x, y] : pieces[index].rings[0])
        sharing.insert(at_corner[{x, y}].begin(), at_corner[{x, y}].end());
      sharing.erase(index);
      ASSERT_THAT(pieces[index].neighbours, testing::ElementsAreArray(sharing)) << SizeName(size);
    }
  }
}

TEST(Tilings, FillMostOfTheirSizeWithCellsThatHoldANumber) {
  for (const Size& size : TilingsAtSeveralSizes()) {
    SCOPED_TRACE(SizeName(size));
    EXPECT_GE(100 * size.cell_count(), (size.width == 5 ? 63 : 87) * size.area());
    for (const Map::Piece& piece : size.map->pieces()) {
      const Ring& ring = piece.rings[0];
      for (size_t i = 0; i < ring.size(); ++i)
        ASSERT_GT(DistanceSquared(Middle(size, piece.cell), ring[i], ring[(i + 1) % ring.size()]),
                  0.35 * 0.35);
    }
  }
}

// The published shares of their tiles, by corners and by area.
TEST(Tilings, HaveTheirTilesInTheRightShares) {
  const std::map<Grid, std::map<size_t, double>> periodic = {
      {Grid::kOctagon, {{4, 1. / 2}, {8, 1. / 2}}},
      {Grid::kSnubSquare, {{3, 2. / 3}, {4, 1. / 3}}},
      {Grid::kCairo, {{5, 1}}},
      {Grid::kKite, {{4, 1}}},
      {Grid::kGreatHexagon, {{3, 2. / 6}, {4, 3. / 6}, {6, 1. / 6}}},
      {Grid::kKagome, {{3, 2. / 3}, {6, 1. / 3}}},
      {Grid::kFloret, {{5, 1}}},
      {Grid::kDodecagon, {{3, 2. / 3}, {12, 1. / 3}}},
      {Grid::kGreatDodecagon, {{4, 3. / 6}, {6, 2. / 6}, {12, 1. / 6}}},
      {Grid::kGreatGreatDodecagon, {{3, 2. / 12}, {4, 6. / 12}, {6, 3. / 12}, {12, 1. / 12}}},
      {Grid::kCompassDodecagon, {{3, 4. / 6}, {4, 1. / 6}, {12, 1. / 6}}},
      {Grid::kHat, {{14, 1}}},
      {Grid::kSpectre, {{14, 1}}}};
  const auto share = [](Grid grid, const auto& test) {
    const Size size = SizeOn(grid, 64, 64);
    return 1.0 * std::ranges::count_if(size.map->pieces(), test) / size.cell_count();
  };
  for (const auto& [grid, shares] : periodic) {
    for (const auto& [corners, wanted] : shares)
      EXPECT_NEAR(
          share(grid,
                [own = corners](const Map::Piece& piece) { return piece.rings[0].size() == own; }),
          wanted, 0.02)
          << GridName(grid);
  }
  for (const Grid grid : {Grid::kPenroseRhomb, Grid::kPenroseKite})
    EXPECT_NEAR(share(grid, [](const Map::Piece& piece) { return AreaOf(piece.rings) > 1.7; }),
                1 / std::numbers::phi, 0.02);
}

TEST(Tilings, RefuseWhatTheyCannotDo) {
  Size wrapped = SizeOn(Grid::kCairo, 8, 8);
  wrapped.wrap = true;
  EXPECT_THAT(CheckSize(wrapped), IsRefused("the cairo grid cannot wrap"));
  EXPECT_THAT(CheckSize(SizeOn(Grid::kHat, 4, 8)), IsRefused("5 to 64 cells"));
  EXPECT_THAT(CheckSize({8, 8, Grid::kHat}), IsRefused("must come from SizeOn"));
}

}  // namespace
}  // namespace noguess

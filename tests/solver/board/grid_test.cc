#include "noguess/solver/grid.h"

#include <cmath>

#include "support/brute_force.h"
#include "support/drawn.h"

namespace noguess {
namespace {

std::vector<Size> SizesOnBothSidesOfEachWord() {
  std::vector<Size> sizes;
  for (const auto& [width, height] : {std::pair{5, 5},
                                      {6, 6},
                                      {8, 14},
                                      {30, 16},
                                      {31, 17},
                                      {32, 6},
                                      {62, 10},
                                      {63, 7},
                                      {64, 64}}) {
    for (const Size& size : OnEveryOtherGrid(width, height)) sizes.push_back(size);
  }
  return sizes;
}

TEST(Grid, WholeSetsAgreeWithEachCellsNeighbours) {
  std::mt19937 random(1);
  for (const Size& size : SizesOnBothSidesOfEachWord()) {
    SCOPED_TRACE(SizeName(size));
    const CellSet all = CellSet::All(size);
    ASSERT_EQ(all.Count(), size.cell_count());
    for (const CellSet& set : {RandomMines(size, size.area() / 12, {-9, -9}, random), all}) {
      const Position counts(set, all);
      CellSet grown = set;
      for (const Cell cell : all.Cells()) {
        const int around = CountNeighboursIn(set, cell) + (set.Contains(cell) ? 1 : 0);
        ASSERT_EQ(counts.NumberAt(cell), around % 16) << CellName(cell);
        ASSERT_EQ(set.CountAt(set.SlotOf(cell)), around) << CellName(cell);
        ASSERT_EQ(Names(Neighbours(size, cell)), Names(NeighboursOf(size, cell)));
        if (around > 0) grown.Insert(cell);
      }
      ASSERT_EQ(Neighbourhood(set), grown);
    }
  }
}

TEST(Grid, CellsTouchJustIfTheirOutlinesShareACorner) {
  for (const Grid grid : kGrids) {
    const Size size = {7, 5, grid};
    for (const Cell a : CellSet::All(size).Cells()) {
      for (const Cell b : CellSet::All(size).Cells()) {
        bool share = false;
        for (const Point p : Outline(grid, a)) {
          for (const Point q : Outline(grid, b)) share |= std::hypot(p.x - q.x, p.y - q.y) < 1e-9;
          EXPECT_TRUE(p.x >= 0 && p.y >= 0 && p.x <= Extent(size).x && p.y <= Extent(size).y);
        }
        EXPECT_EQ(share, CellSet::Around(size, a).Contains(b));
      }
    }
    EXPECT_LE(MostNeighbours(grid), Patch::kMostNeighbours);
  }
}

TEST(Grid, ASlideTakesAnyCellToAnyOtherWithAllNeighbours) {
  for (const Grid grid : kGrids) {
    const Size size = {8, 6, grid, true};
    const std::vector<Cell> cells = CellSet::All(size).Cells();
    for (const Cell from : {Cell{0, 0}, {3, 1}, {7, 4}, {2, 5}}) {
      for (const Cell to : cells) {
        const Slide slide = Slide::Between(size, from, to).value();
        ASSERT_EQ(slide(from), to);
        for (const Cell cell : cells) {
          for (const Cell other : NeighboursOf(size, cell))
            ASSERT_THAT(NeighboursOf(size, slide(cell)), testing::Contains(slide(other)));
        }
      }
    }
  }
  EXPECT_FALSE(Slide::Between({8, 6, Grid::kHex}, {0, 0}, {1, 1}).has_value());
}

TEST(Grid, SidesMustSuitIt) {
  EXPECT_THAT(CheckSize({4, 9, Grid::kSquare, true}), IsRefused("width must be at least 5"));
  EXPECT_THAT(CheckSize({5, 7, Grid::kHex, true}), IsRefused("height must be even"));
  EXPECT_THAT(CheckSize({7, 6, Grid::kTriangle, true}), IsRefused("width must be even"));
  EXPECT_THAT(CheckSize({65, 6, Grid::kHex}), IsRefused("2 to 64 cells"));
}

TEST(Grid, ASizeStillUnpacksIntoItsSides) {
  constexpr Size kSize = {30, 16};
  const auto [width, height] = kSize;
  auto [own_width, own_height] = Size{9, 8};
  EXPECT_EQ(width + height + own_width + own_height, 63);
}

}  // namespace
}  // namespace noguess

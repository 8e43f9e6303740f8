#include "noguess/solver/cell_set.h"

#include "support/brute_force.h"
#include "support/drawn.h"

namespace noguess {
namespace {

TEST(CellSet, NeighboursAndCountsAreRightAtEveryWordBoundary) {
  std::mt19937 random(1);
  for (const int width : {2, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255}) {
    for (const int height : {3, 16, 17}) {
      const Size size{width, height};
      const CellSet mines = RandomMines(size, (size.area() - 4) / 3, {0, 0}, random);
      const CellSet grown = Neighbourhood(mines);
      const Position position(mines, ~mines);
      int expected = 0;
      for (int index = 0; index < size.area(); ++index) {
        const Cell cell = size.CellAt(index);
        const int around = CountNeighboursIn(mines, cell);
        expected += around > 0 || mines.Contains(cell) ? 1 : 0;
        ASSERT_EQ(grown.Contains(cell), around > 0 || mines.Contains(cell));
        ASSERT_EQ(position.NumberAt(cell), mines.Contains(cell) ? 0 : around);
      }
      ASSERT_EQ(grown.Count(), expected);
      ASSERT_EQ(CellSet::All(size).Count(), size.area());
    }
  }
}

TEST(CellSet, AnyKindOfSetCanBeAssignedToAnyOther) {
  const CellMask gaps(CellMask::Rows{0b10});
  const std::vector<Size> sizes = {{9, 9},
                                   {31, 16},
                                   {32, 4},
                                   {100, 100},
                                   {8, 8, Grid::kHex, true},
                                   {8, 8, Grid::kSquare, false, gaps},
                                   {40, 40, Grid::kSquare, false, gaps}};
  for (const Size& from : sizes) {
    const CellSet wanted = CellSet::Around(from, {2, 1});
    for (const Size& to : sizes) {
      CellSet set = CellSet::All(to);
      set = wanted;
      set = std::as_const(set);
      EXPECT_EQ(set.size(), from);
      EXPECT_EQ(set.Cells(), wanted.Cells());
      EXPECT_EQ((~CellSet(set)).Count(), from.cell_count() - wanted.Count());
    }
  }
}

TEST(CellSet, APatchDoesNotWrapRoundAnEdge) {
  const CellSet all = CellSet::All({31, 3});
  EXPECT_EQ(all.PatchAt(all.SlotOf({0, 0})), Patch::Drawn(".../.##/.##"));
  EXPECT_EQ(all.PatchAt(all.SlotOf({30, 1})), Patch::Drawn("##./##./##."));
}

}  // namespace
}  // namespace noguess

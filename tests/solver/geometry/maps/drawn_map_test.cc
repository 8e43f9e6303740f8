#include <cmath>
#include <numbers>

#include "noguess/solver/geometry/maps/polygons.h"
#include "noguess/solver/grid.h"
#include "support/drawn.h"

namespace noguess {
namespace {

using testing::ElementsAre;

Ring Rectangle(double left, double top, double right, double bottom) {
  return {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
}

std::vector<DrawnCell> CellsOfOutlines(const std::vector<Ring>& outlines) {
  std::vector<DrawnCell> cells;
  cells.reserve(outlines.size());
  for (const Ring& outline : outlines)
    cells.push_back({"#" + std::to_string(cells.size()), {{outline}}});
  return cells;
}

// By their order in `cells`.
std::vector<int> NeighboursOfFirst(std::vector<DrawnCell> cells) {
  const Size size = SizeOn(Map::Draw(cells).value());
  std::vector<int> indexes;
  for (const Cell cell : Neighbours(size, cells[0].place.value()))
    indexes.push_back(
        static_cast<int>(std::ranges::find(cells, cell, &DrawnCell::place) - cells.begin()));
  std::ranges::sort(indexes);
  return indexes;
}

TEST(DrawnMap, CellsTouchAtACornerASideOrAnOverlapButNotAcrossAStreet) {
  EXPECT_THAT(NeighboursOfFirst(CellsOfOutlines({Rectangle(0, 0, 10, 10),
                                                 Rectangle(10, 10, 20, 20),
                                                 {{10, 5}, {15, 2}, {15, 8}},
                                                 Rectangle(-5, 2, 0.8, 8),
                                                 Rectangle(2, -5, 8, -0.001),
                                                 Rectangle(2, 10.5, 8, 15)})),
              ElementsAre(1, 2, 3, 4));
}

TEST(DrawnMap, ACellTouchesWhatLiesInItsHoleAndBesideEachPart) {
  std::vector<DrawnCell> cells = CellsOfOutlines({Rectangle(0, 0, 3, 3), Rectangle(23, 3, 26, 6),
                                                  Rectangle(3, 0, 6, 3), Rectangle(9, 0, 12, 3)});
  cells[0].parts.push_back({Rectangle(20, 0, 29, 9), Rectangle(23, 3, 26, 6)});
  EXPECT_THAT(NeighboursOfFirst(cells), ElementsAre(1, 2));
  const Size size = SizeOn(Map::Draw(cells).value());
  const std::vector<Ring> rings = Rings(size, cells[0].place.value());
  EXPECT_NEAR(AreaOf(rings), 9 * AreaOf(Rings(size, cells[1].place.value())), 0.1);
  const Point middle = Middle(size, cells[0].place.value()),
              hole = Middle(size, cells[1].place.value());
  EXPECT_GT(std::hypot(middle.x - hole.x, middle.y - hole.y), 1);
  EXPECT_EQ(size.map->FindIsland(), cells[3].place);
}

TEST(DrawnMap, AListOfNeighboursTakesThePlaceOfACellsOutline) {
  std::vector<DrawnCell> cells =
      CellsOfOutlines({Rectangle(0, 0, 1, 1), Rectangle(1, 0, 2, 1), Rectangle(5, 0, 6, 1)});
  cells[2].neighbours = {0};
  EXPECT_THAT(NeighboursOfFirst(cells), ElementsAre(1, 2));
  cells[1].neighbours.emplace();
  EXPECT_THAT(NeighboursOfFirst(cells), ElementsAre(2));
  cells[0].neighbours = {1, 2};
  EXPECT_THAT(Map::Draw(cells).status(),
              IsRefused("#0 lists #1 as a neighbour, but that does not list it"));
}

TEST(DrawnMap, NeitherWindingNorScaleNorOrderChangesIt) {
  const Size cairo = SizeOn(Grid::kCairo, 8, 8);
  std::vector<DrawnCell> cells, others;
  for (const Map::Piece& piece : cairo.map->pieces()) {
    cells.push_back({"", {piece.rings}, piece.cell});
    Ring& ring = others.insert(others.begin(), cells.back())->parts[0][0];
    for (Point& corner : ring)
      corner = {corner.x * 4096 + 1e6 + 1e-3 * std::sin(corner.y + piece.cell.x), corner.y * 4096};
    std::ranges::reverse(ring);
  }
  EXPECT_TRUE(Map::Draw(cells).value() == cairo.map);
  const Size size = SizeOn(Map::Draw(others).value());
  for (const Map::Piece& piece : cairo.map->pieces())
    EXPECT_EQ(size.map->At(piece.cell).neighbours, piece.neighbours);
}

TEST(DrawnMap, StraightRowsAndColumnsAreKept) {
  std::vector<DrawnCell> cells;
  for (int index = 0; index < 35; ++index) {
    const Cell cell = Size{7, 5}.CellAt(index);
    if (index % 6 != 2)
      cells.push_back({CellName(cell), {{Rectangle(cell.x, cell.y, cell.x + 1, cell.y + 1)}}});
  }
  ASSERT_TRUE(Map::Draw(cells).ok());
  for (const DrawnCell& cell : cells) EXPECT_EQ(CellName(cell.place.value()), cell.name);
}

TEST(DrawnMap, WhatCannotWorkIsRefusedByItsName) {
  const auto fault = [](const std::vector<Ring>& outlines) {
    std::vector<DrawnCell> cells = CellsOfOutlines(outlines);
    return Map::Draw(cells).status();
  };
  const Ring square = Rectangle(0, 0, 1, 1);
  std::vector<Ring> comb = {Rectangle(0, -1, 33, 0)};
  for (int x = 0; x < 33; ++x) comb.push_back(Rectangle(x, 0, x + 1, 1));
  Ring round;
  for (int i = 0; i < Map::kMostCorners; ++i)
    round.push_back(
        {std::cos(i * std::numbers::pi / 40'000), std::sin(i * std::numbers::pi / 40'000)});
  EXPECT_THAT(fault(comb), IsRefused("#0 has more than 32 neighbours"));
  EXPECT_THAT(fault({square, round}), IsRefused("#1 has 65536 points"));
  EXPECT_THAT(fault(std::vector(Map::kMostCells + 1, square)), IsRefused("#4096 is one too many"));
  EXPECT_THAT(fault({square, square}), IsRefused("#1 lies on top of #0"));
  EXPECT_THAT(fault({square, {{1, 0}, {2, 0}, {3, 0}}}), IsRefused("#1 has no area"));
  EXPECT_THAT(fault({square, Rectangle(1, 0, 1.001, 0.001)}), IsRefused("#1 is too small"));
  EXPECT_THAT(fault({square, Rectangle(1e6, 0, 1e6 + 1, 1)}), IsRefused("#1 lies too far"));
  EXPECT_THAT(fault({square, Rectangle(1, 0, NAN, 1)}),
              IsRefused("#1 has a corner that is out of range"));
  EXPECT_THAT(fault({square}), IsRefused("at least 2 cells"));
}

TEST(MapBytes, GiveTheMapBackAndNoOtherBytesGiveTheSame) {
  const Size size = SizeOn(Grid::kKagome, 5, 5);
  const std::string bytes = size.map->bytes();
  EXPECT_TRUE(Map::FromBytes(bytes) == size.map);
  for (size_t at = 0; at < bytes.size(); ++at) {
    EXPECT_FALSE(Map::FromBytes(bytes.substr(0, at)));
    for (const int bit : {1, 64, 128}) {
      std::string changed = bytes;
      changed[at] = static_cast<char>(changed[at] ^ bit);
      const Shared<Map> map = Map::FromBytes(changed);
      EXPECT_TRUE(!map || (map->bytes() == changed && CheckSize(SizeOn(map)).ok()));
    }
  }
}

}  // namespace
}  // namespace noguess

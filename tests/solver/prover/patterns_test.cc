#include "noguess/solver/prover/patterns.h"

#include "support/drawn.h"

namespace noguess {
namespace {

Shape ShapeIn(const Position& position, const std::vector<const char*>& names) {
  std::vector<Cell> cells;
  std::vector<PatchClue> clues;
  for (const char* name : names) {
    cells.push_back(At(name));
    clues.push_back(PatchClueAt(position.open().SlotOf(At(name)), position, ~position.open(),
                                CellSet(position.size())));
  }
  return ShapeOfNumbers(position.size(), cells, clues);
}

TEST(Shapes, AHoleHasItsSharedCellsOnBothSides) {
  const Position position = Parse(/*mines=*/2, {"?????",  //
                                                "??1??",  //
                                                "11111"});
  EXPECT_EQ(ShapeIn(position, {"C3", "C2"}), Shape::kHole);
  EXPECT_EQ(ShapeIn(position, {"A3", "B3"}), Shape::kNone);
}

TEST(Shapes, ATriangleIsThreeSharedCellsOutOfLine) {
  const Position position = Parse(/*mines=*/2, {"???",  //
                                                "?1?",  //
                                                "?11",  //
                                                "110"});
  EXPECT_EQ(ShapeIn(position, {"B3", "B2"}), Shape::kTriangle);
}

TEST(Shapes, ACornerTurnsRoundACoveredBlock) {
  const Position position = Parse(/*mines=*/3, {"????",  //
                                                "?311",  //
                                                "?100",  //
                                                "?100"});
  EXPECT_EQ(ShapeIn(position, {"B2", "C2", "B3"}), Shape::kCorner);
  EXPECT_EQ(ShapeIn(position, {"B2", "C2", "D2"}), Shape::kNone);
}

}  // namespace
}  // namespace noguess

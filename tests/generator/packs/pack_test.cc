#include "noguess/generator/pack.h"

#include <cmath>
#include <set>

#include "noguess/solver/grid.h"
#include "support/brute_force.h"
#include "support/drawn.h"

namespace noguess {
namespace {

TEST(Pack, TurnsAndMirrorsShareAShape) {
  const uint64_t shape = ShapeOf(Mines({"**.", "..."}));
  EXPECT_EQ(ShapeOf(Mines({"...", ".**"})), shape);
  EXPECT_EQ(ShapeOf(Mines({".*", ".*", ".."})), shape);
  EXPECT_NE(ShapeOf(Mines({"*.*", "..."})), shape);
}

absl::StatusOr<std::vector<Board>> BoardsOf(const Pack& pack, int draws, int threads) {
  PackPlan plan(pack);
  while (!plan.ready()) {
    if (absl::Status status = plan.Advance(draws, threads, {}); !status.ok()) return status;
  }
  std::vector<Board> boards;
  boards.reserve(pack.board_count());
  PackDrawer drawer(pack);
  for (int index = 0; index < pack.board_count(); ++index)
    boards.push_back(drawer.Make(plan.DrawOf(index), {}).value());
  return boards;
}

TEST(Pack, APlanFindsAReplacedBoardAgainWithoutMakingTheOthers) {
  Pack pack{{{"a", {{9, 9}, 10, Cell{4, 4}}, 20}}, "seed", /*unique=*/true};
  FinishedSections finished{.count = 1, .edited = {{0, {.missing_places = {7}}}}};
  const std::vector<Board> before = BoardsOf(pack, 8, 1).value();
  for (const Board& board : before) finished.edited[0].shapes.push_back(ShapeOf(board.mines));
  finished.edited[0].shapes.erase(finished.edited[0].shapes.begin() + 7);
  pack.sections[0].replacements = {{.at = 7, .seed = "again"}};
  PackPlan plan(pack, finished);
  while (!plan.ready())
    ASSERT_TRUE(
        plan.Advance(8, 1, {},
                     [](Draw, const Board&) { ADD_FAILURE() << "it plans the section again"; })
            .ok());
  EXPECT_EQ(PackDrawer(pack).Make(plan.DrawOf(7), {}).value().mines,
            BoardsOf(pack, 8, 1).value()[7].mines);
}

TEST(Pack, SortedAndUniqueBoardsDoNotDependOnHowTheyWerePlanned) {
  const Order order{{5, 5}, 4, Cell{2, 2}};
  const Pack pack{{{"a", order, 30, /*sorted=*/true}, {"b", order, 20}}, "seed", /*unique=*/true};
  const std::vector<Board> boards = BoardsOf(pack, 1, 1).value();
  const std::vector<Board> again = BoardsOf(pack, 1000, 3).value();
  std::set<uint64_t> shapes;
  for (size_t i = 0; i < boards.size(); ++i) {
    EXPECT_EQ(boards[i].mines, again[i].mines);
    EXPECT_TRUE(shapes.insert(ShapeOf(boards[i].mines)).second);
  }
  EXPECT_TRUE(
      std::is_sorted(boards.begin(), boards.begin() + 30, [](const Board& a, const Board& b) {
        const auto rank = [](const Board& board) {
          return std::pair(board.difficulty.value_or(Difficulty()).score, board.metrics.three_bv);
        };
        return rank(a) < rank(b);
      }));
}

TEST(Pack, AUniqueOrderThatCannotBeFilledFails) {
  EXPECT_THAT(
      BoardsOf({{{"", {{5, 5}, 1, Cell{2, 2}}, 4}}, "seed", /*unique=*/true}, 100, 1).status(),
      Fails(absl::StatusCode::kFailedPrecondition, "after 3 different"));
}

TEST(Shape, StaysUnderTheSymmetriesOfEachGridAndNoOthers) {
  std::mt19937 random(2);
  const auto mapped = [](const CellSet& mines, const auto& map) {
    CellSet image(mines.size());
    for (const Cell mine : mines.Cells()) image.Insert(map(mine));
    return ShapeOf(image);
  };
  const auto turned = [](Cell cell) { return Cell{7 - cell.x, 5 - cell.y}; };
  const auto mirrored = [](Cell cell) { return Cell{7 - cell.x, cell.y}; };
  for (const Grid grid : {Grid::kHex, Grid::kTriangle}) {
    const CellSet mines = RandomMines({8, 6, grid}, 9, {-9, -9}, random);
    // Turned round, these triangles would point the wrong way.
    EXPECT_EQ(mapped(mines, turned) == ShapeOf(mines), grid == Grid::kHex);
    EXPECT_NE(mapped(mines, mirrored), ShapeOf(mines));
  }
  for (const Grid grid : kGrids) {
    const Size size = {8, 6, grid, true};
    const CellSet mines = RandomMines(size, 9, {1, 1}, random);
    std::set<uint64_t> shapes;
    for (const Cell to : CellSet::All(size).Cells()) {
      EXPECT_EQ(mapped(mines, Slide::Between(size, {0, 0}, to).value()), ShapeOf(mines));
      shapes.insert(ShapeOf(RandomMines(size, 9, {1, 1}, random)));
    }
    EXPECT_EQ(shapes.size(), 48);
  }
}

TEST(Shape, StaysWhenAMapIsTurnedOrMirroredOntoItself) {
  std::mt19937 random(3);
  const Size size = SizeOn(Grid::kKagome, 9, 9);
  const std::vector<Cell> cells = CellSet::All(size).Cells();
  const CellSet mines = RandomMines(size, 12, {-9, -9}, random);
  for (const bool turns : {false, true}) {
    CellSet image(size);
    for (const Cell mine : mines.Cells()) {
      const Point own = Middle(size, mine), far = Extent(size);
      image.Insert(std::ranges::min(cells, {}, [&](Cell cell) {
        const Point other = Middle(size, cell);
        return std::hypot(far.x - own.x - other.x, (turns ? far.y - own.y : own.y) - other.y);
      }));
    }
    EXPECT_NE(image, mines);
    EXPECT_EQ(ShapeOf(image), ShapeOf(mines));
  }
  EXPECT_NE(ShapeOf(RandomMines(size, 12, {-9, -9}, random)), ShapeOf(mines));
}

}  // namespace
}  // namespace noguess

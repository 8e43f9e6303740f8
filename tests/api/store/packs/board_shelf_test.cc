#include "noguess/api/store/packs/board_shelf.h"

#include "support/drawn.h"

namespace noguess {
namespace {

auto PartsOf(const Board& board) {
  return std::tuple(board.mines, board.start, board.kind, board.level, board.metrics, board.method,
                    board.generator_version, board.difficulty, board.pace);
}

TEST(BoardShelf, GivesBackEachKindOfBoardWhole) {
  const std::vector<Order> orders = {
      {.size = {9, 9}, .mines = 10},
      {.size = {30, 16}, .mines = 130, .generator_version = 2},
      {.size = {30, 16}, .mines = 170, .method = Method::kDeferred, .generator_version = 2},
      {.size = {255, 255}, .mines = 9000, .start = Cell{254, 254}, .generator_version = 2}};
  Pack pack{.seed = "shelf"};
  for (const Order& order : orders) pack.sections.push_back({.order = order, .count = 3});
  pack.sections.push_back({.order = {.size = SizeOn(Grid::kFloret, 7, 7), .mines = 6},
                           .count = 3,
                           .sizes = {{{7, 7}, 6}, {{9, 8}, 11}}});
  BoardShelf shelf(pack, 100'000);
  PackDrawer drawer(pack);
  for (int section = 0; section < std::ssize(pack.sections); ++section) {
    for (int index = 0; index < 3; ++index) {
      const Board board = drawer.Make({section, index}, {}).value();
      shelf.Put({section, index}, board);
      EXPECT_EQ(PartsOf(shelf.Get({section, index}).value_or(Board())), PartsOf(board));
    }
  }
}

TEST(BoardShelf, KeepsNothingPastItsBytesOrOutOfTurn) {
  const Pack pack{.sections = {{.order = {.size = {30, 16}, .mines = 99}, .count = 9}}};
  const Board board = Generate(pack.sections[0].order, "shelf").value();
  BoardShelf shelf(pack, 200);
  for (const int index : {5, 0, 1, 2}) shelf.Put({0, index}, board);
  EXPECT_TRUE(shelf.Get({0, 1}));
  EXPECT_FALSE(shelf.Get({0, 2}));
  EXPECT_FALSE(shelf.Get({0, 5}));
}

}  // namespace
}  // namespace noguess

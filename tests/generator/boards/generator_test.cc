#include "noguess/generator/generator.h"

#include <cmath>
#include <map>

#include "noguess/solver/verify.h"
#include "support/brute_force.h"
#include "support/drawn.h"

namespace noguess {
namespace {

Order Centred(Size size, int mines) { return {size, mines, size.center()}; }

Board ExpectProven(const Order& order, const std::string& seed = "test") {
  Board board = Generate(order, seed).value();
  const Cell start = board.start.value_or(Cell());
  EXPECT_EQ(board.kind, Kind::kGuessFree);
  EXPECT_EQ(board.mines.Count(), order.mines);
  EXPECT_FALSE(board.mines.Intersects(CellSet::Around(order.size, start)));
  EXPECT_TRUE(board.level.has_value());
  EXPECT_EQ(Verify(board.mines, start).value().level, board.level);
  EXPECT_EQ(board.start, order.start.value_or(start));
  return board;
}

TEST(Generator, AnOrderThatNamesNoVersionGetsTheNewest) {
  const Board board = ExpectProven(Centred({9, 9}, 10));
  EXPECT_EQ(board.generator_version, kNewestGeneratorVersion);
  EXPECT_TRUE(board.difficulty && board.pace);
}

TEST(Generator, FillsHardOrders) {
  for (const auto& [size, mines] : {std::pair<Size, int>{{9, 9}, 0},
                                    {{9, 9}, 60},
                                    {{9, 9}, 71},
                                    {{9, 9}, 72},
                                    {{11, 11}, 36},
                                    {{30, 16}, 130},
                                    {{30, 16}, 170},
                                    {{30, 16}, 240},
                                    {{30, 16}, 400},
                                    {{30, 30}, 240},
                                    {{3, 30}, 14},
                                    {{3, 255}, 150},
                                    {{2, 255}, 100},
                                    {{50, 50}, 500},
                                    {{100, 100}, 2000},
                                    {{255, 255}, 13'005}}) {
    SCOPED_TRACE(SizeName(size) + "/" + std::to_string(mines));
    for (const int version : {1, 2}) {
      for (const std::optional<Cell> start : {{size.center()}, {Cell{0, 0}}, std::optional<Cell>()})
        ExpectProven({.size = size, .mines = mines, .start = start, .generator_version = version});
    }
  }
}

TEST(Generator, VersionTwoFillsLargeBoardsAtAnyDensityAndLevel) {
  for (const Size& size : {Size{64, 64}, Size{255, 6}}) {
    for (const int percent : {0, 12, 21, 25, 26, 30, 43, 44, 60, 90, 97, 99}) {
      for (const Level highest : {Level::kSingle, Level::kPair, Level::kCount}) {
        SCOPED_TRACE(SizeName(size) + " at " + std::to_string(percent));
        const Board board = ExpectProven({.size = size,
                                          .mines = size.area() * percent / 100,
                                          .start = percent % 2 == 0 ? size.center() : Cell{0, 0},
                                          .levels = {Level::kSingle, highest},
                                          .generator_version = 2});
        EXPECT_LE(board.level, highest);
      }
    }
  }
  ExpectProven({.size = {255, 255}, .mines = 19'507, .generator_version = 2});
}

TEST(Generator, OutOfTimeInVersionOneNamesTheDefaultIfThatWouldServe) {
  const auto names_it = [](const Order& order) {
    const absl::Status status = Generate(order, "test", Deadline::After({})).status();
    EXPECT_TRUE(absl::IsDeadlineExceeded(status));
    return status.ToString().find("the default generator version") != std::string::npos;
  };
  EXPECT_TRUE(names_it({.size = {255, 255}, .mines = 19'507, .generator_version = 1}));
  EXPECT_FALSE(names_it(
      {.size = {255, 255}, .mines = 19'507, .method = Method::kReject, .generator_version = 1}));
  EXPECT_FALSE(names_it({.size = {255, 255}, .mines = 19'507, .generator_version = 2}));
}

TEST(Generator, GivesABoardExactlyWhenOneExists) {
  int impossible = 0;
  for (const auto& [size, start] : {std::pair<Size, Cell>{{2, 2}, {0, 0}},
                                    {{3, 3}, {0, 0}},
                                    {{4, 3}, {1, 1}},
                                    {{4, 4}, {1, 0}},
                                    {{2, 8}, {0, 2}},
                                    {{7, 2}, {6, 1}}}) {
    const std::vector<Cell> cells = (~CellSet::Around(size, start)).Cells();
    for (int mines = 0; mines <= std::ssize(cells); ++mines) {
      bool exists = false;
      ForEachLayout(Position(size, 0), {}, cells, CellSet(size), mines,
                    [&, from = start](const CellSet& layout) {
                      exists = exists || BruteLevel(layout, from);
                    });
      const absl::Status status = Generate({size, mines, start}, "test").status();
      EXPECT_EQ(status.code(),
                exists ? absl::StatusCode::kOk : absl::StatusCode::kFailedPrecondition)
          << SizeName(size) << "/" << mines;
      impossible += exists ? 0 : 1;
    }
  }
  EXPECT_GE(impossible, 10);
}

TEST(Generator, KeepsToLevelsAndThreeBv) {
  for (const Level level : kLevels) {
    Order order = Centred({30, 16}, 130);
    order.levels = {level, level};
    EXPECT_EQ(ExpectProven(order).level, level);
  }
  for (const Range<int> range : {Range<int>{40, 50}, {280, 290}}) {
    Order order = Centred({30, 16}, 99);
    order.three_bv = range;
    EXPECT_THAT(ExpectProven(order).metrics.three_bv,
                testing::AllOf(testing::Ge(range.min), testing::Le(range.max)));
  }
}

TEST(Generator, OutOfTimeIsAnErrorThatSaysWhatToLoosen) {
  Order order = Centred({30, 16}, 99);
  order.three_bv = {360, 373};
  order.method = Method::kReject;
  for (const auto& [version, advice] : {std::pair{1, "a wider 3BV range"}, {3, "three_bv"}}) {
    order.generator_version = version;
    EXPECT_THAT(Generate(order, "test", Deadline::After(std::chrono::milliseconds(20))).status(),
                Fails(absl::StatusCode::kDeadlineExceeded, advice));
  }
}

// In standard deviations, how far the counts of all layouts are from equal, by chi-square.
double Unevenness(const Order& order, bool only_guess_free) {
  const Cell start = order.start.value_or(Cell());
  std::map<std::vector<Slot>, int> counts;
  ForEachLayout(Position(order.size, 0), {}, (~CellSet::Around(order.size, start)).Cells(),
                CellSet(order.size), order.mines, [&](const CellSet& mines) {
                  if (!only_guess_free || BruteLevel(mines, start)) counts[mines.Slots()] = 0;
                });
  constexpr int kEach = 200;
  Generator generator = Generator::For(order).value();
  for (int index = 0; index < kEach * std::ssize(counts); ++index)
    ++counts.at(generator.Generate("uniform", index).value().mines.Slots());
  double chi_square = 0;
  for (const auto& [layout, count] : counts) chi_square += std::pow(count - kEach, 2) / kEach;
  const auto freedom = static_cast<double>(counts.size() - 1);
  return std::abs(chi_square - freedom) / std::sqrt(2 * freedom);
}

TEST(Generator, ClassicDealsAreUniform) {
  EXPECT_LT(
      Unevenness({.size = {4, 4}, .mines = 3, .start = Cell{0, 0}, .method = Method::kDeferred},
                 false),
      4);
}

TEST(Generator, GuessFreeDealsAreUniform) {
  EXPECT_LT(Unevenness({{4, 4}, 4, Cell{0, 0}}, true), 4);
  EXPECT_LT(Unevenness({{9, 2}, 4, Cell{3, 0}}, true), 4);
  EXPECT_LT(Unevenness({{2, 12}, 6, Cell{0, 6}}, true), 4);
}

TEST(Generator, GuessFreeDealsAreUniformOnEveryGrid) {
  std::vector<Size> sizes = OnEveryOtherGrid(6, 6);
  std::erase_if(sizes, [](const Size& size) { return !IsLattice(size.grid); });
  for (const Size& size : OnEveryMap(5, 5)) sizes.push_back(size);
  for (const Size& size : sizes)
    EXPECT_LT(
        Unevenness({.size = size, .mines = 2, .start = Cell{1, 1}, .generator_version = 3}, true),
        4)
        << SizeName(size);
  for (const Size& size : OnEveryOtherGrid(5, 3))
    EXPECT_LT(
        Unevenness({.size = size, .mines = 3, .start = Cell{0, 0}, .generator_version = 3}, true),
        4)
        << SizeName(size);
}

TEST(Generator, EveryMethodServesEveryGridAndKeepsDrawnCells) {
  const CellMask drawn_mines =
      Mines({"......", "......", "......", "......", "......", "....**"}).Mask();
  const CellMask drawn_safe =
      Mines({"......", "......", "......", "......", "....**", "......"}).Mask();
  for (const Size& size : OnEveryOtherGrid(14, 12)) {
    for (const Method method :
         {Method::kAuto, Method::kReject, Method::kStir, Method::kCarve, Method::kRepair}) {
      // Carving jams where few cells see one, as they do a triangle between dodecagons.
      if (method == Method::kCarve &&
          (size.grid == Grid::kDodecagon || size.grid == Grid::kCompassDodecagon ||
           size.grid == Grid::kMap))
        continue;
      // On some tilings, few layouts with more would win.
      const bool is_patient = method == Method::kReject || method == Method::kRepair;
      const int mines = size.map && is_patient ? 12 : 32;
      Order order{.size = size, .mines = mines, .method = method, .generator_version = 3};
      // On a random graph, drawn mines may cut cells off.
      if (method != Method::kCarve && size.grid != Grid::kMap) {
        order.drawn_mines = (CellSet({14, 12}, drawn_mines) - CellSet({14, 12}, size.gaps)).Mask();
        order.drawn_safe = (CellSet({14, 12}, drawn_safe) - CellSet({14, 12}, size.gaps)).Mask();
      }
      const Board board = Generate(order, "s").value();
      EXPECT_TRUE(board.level && board.mines.size() == size && board.mines.Count() == mines);
      EXPECT_TRUE(board.mines.Includes(CellSet(size, order.drawn_mines)));
      EXPECT_FALSE(board.mines.Intersects(CellSet(size, order.drawn_safe)));
    }
  }
}

TEST(Generator, NoNumberOverflowsOnACrowdedMap) {
  const Size size = SizeOn(Grid::kCompassDodecagon, 7, 7);
  std::vector<Order> orders = {{.size = size, .mines = 26, .hides_most = true}};
  for (const Method method : {Method::kAuto, Method::kStir, Method::kDeferred})
    orders.push_back({.size = size, .mines = 34, .method = method});
  for (const Order& order : orders) {
    Generator generator = Generator::For(order).value();
    for (int index = 0; index < 20; ++index) {
      const CellSet mines = generator.Generate("s", index).value().mines;
      for (const Cell cell : (~mines).Cells())
        ASSERT_LE(CountNeighboursIn(mines, cell), Map::kHighestNumber);
    }
  }
  EXPECT_THAT(CheckOrder({.size = size, .mines = 9, .method = Method::kRelocation}),
              IsRefused("use deferred"));
}

TEST(Classic, AnotherClickGivesAnotherDeferredBoard) {
  const auto deal = [](Cell click) {
    return Generate({.size = {30, 16}, .mines = 99, .start = click, .method = Method::kDeferred},
                    "s")
        .value()
        .mines;
  };
  EXPECT_EQ(deal({3, 3}), deal({3, 3}));
  EXPECT_LT((deal({3, 3}) & deal({4, 3})).Count(), 40);
}

TEST(Classic, RelocationMovesOnlyTheClickedMineToTheFirstFreeCell) {
  const auto deal = [](Cell click) {
    return Generate({.size = {5, 5}, .mines = 15, .start = click, .method = Method::kRelocation},
                    "s")
        .value()
        .mines;
  };
  std::map<std::vector<Slot>, int> counts;
  for (const Cell click : CellSet::All({5, 5}).Cells()) ++counts[deal(click).Slots()];
  CellSet dealt({5, 5});
  for (const Slot slot :
       std::max_element(counts.begin(), counts.end(), [](const auto&a, const auto&b) {
         return a.second < b.second;
       })->first)
    dealt.Insert(slot);
  for (const Cell click : CellSet::All({5, 5}).Cells()) {
    CellSet expected = dealt;
    if (dealt.Contains(click)) expected.Insert((~dealt).Cells().front());
    expected.Erase(click);
    EXPECT_EQ(deal(click), expected);
  }
}

}  // namespace
}  // namespace noguess

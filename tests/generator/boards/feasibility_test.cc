#include "noguess/generator/orders/feasibility.h"

#include "noguess/generator/generator.h"
#include "noguess/solver/verify.h"
#include "support/brute_force.h"
#include "support/drawn.h"
#include "support/exact_order.h"

namespace noguess {
namespace {

absl::Status OutcomeOf(int mines, const std::function<void(Order&)>& change) {
  Order order{.size = {30, 16}, .mines = mines, .start = Cell{5, 5}, .generator_version = 2};
  change(order);
  return Generate(order, "seed").status();
}

auto Advises(const char* words) { return Fails(absl::StatusCode::kFailedPrecondition, words); }

TEST(Feasibility, WhatCountingRulesOutIsRefusedWithAdviceThatApplies) {
  EXPECT_THAT(OutcomeOf(3, [](Order& order) { order.three_bv.min = 100; }),
              Advises("at most 24; try more mines"));
  EXPECT_THAT(OutcomeOf(99, [](Order& order) { order.three_bv.min = 374; }),
              Advises("at most 373"));
  EXPECT_THAT(OutcomeOf(0, [](Order& order) { order.levels.min = Level::kPair; }),
              Advises("some mines"));
  EXPECT_THAT(OutcomeOf(99, [](Order& order) { order.opening.max = {10'000}; }),
              Advises("at least 9 of the 381"));
  EXPECT_THAT(OutcomeOf(99,
                        [](Order& order) {
                          order.difficulty = {1, 1};
                        }),
              Advises("at least 2"));
  EXPECT_THAT(OutcomeOf(2, [](Order& order) { order.pair_stalls.min = 51; }),
              Advises("more mines"));
  EXPECT_THAT(OutcomeOf(99,
                        [](Order& order) {
                          order.chain_stalls.min = 5;
                          order.difficulty.max = 19;
                        }),
              Advises("at least 20"));
  EXPECT_THAT(OutcomeOf(99,
                        [](Order& order) {
                          order.pattern = Pattern::kOneOne;
                          order.chain_stalls.min = 1;
                        }),
              Advises("rule each other out"));
}

TEST(Feasibility, APaceThatContradictsItselfIsRefused) {
  const auto outcome = [](const std::function<void(Order&)>& change) {
    return OutcomeOf(99, [&](Order& order) {
      order.generator_version = 3;
      order.easy_run.max = {200'000};
      change(order);
    });
  };
  EXPECT_THAT(outcome([](Order& order) { order.warm_up.min = {300'000}; }),
              Advises("the warm-up is an easy run"));
  EXPECT_THAT(outcome([](Order& order) {
                order.opening.max = {100'000};
                order.difficulty.max = 4;
              }),
              Advises("need more stalls"));
  EXPECT_THAT(outcome([](Order& order) {
                order.warm_up.min = {150'000};
                order.pair_stalls.min = 1;
                order.peak.max = {100'000};
              }),
              Advises("the peak comes after"));
}

TEST(Feasibility, TheNearestScoreIsASumOfCosts) {
  const Order order{.size = {9, 9},
                    .mines = 10,
                    .generator_version = 3,
                    .difficulty = {4, 12},
                    .pattern = Pattern::kChain};
  std::vector<int> nearest;
  for (int score = 4; score <= 12; ++score)
    nearest.push_back(NearestScore(order, score, RareScores::kPassedOver).value_or(0));
  EXPECT_THAT(nearest, testing::ElementsAre(4, 4, 6, 6, 9, 9, 9, 12, 12));
}

TEST(Feasibility, TheFiguresOfARandomBoardCanBeOrdered) {
  std::mt19937 random(8);
  for (int i = 0; i < 30; ++i) {
    const Board model = RandomGuessFreeBoard({10, 9}, random);
    const Board board = Generate(ExactOrderOf(model), "seed").value();
    EXPECT_TRUE(board.difficulty == model.difficulty && board.pace == model.pace) << i;
    EXPECT_EQ(board.metrics.three_bv, model.metrics.three_bv) << i;
  }
}

TEST(Feasibility, NoOrderThatABoardMeetsIsRefused) {
  std::mt19937 random(5);
  std::array<int, kLevels.size()> tried_by_level{};
  for (int i = 0; i < 5000; ++i) {
    const Size size{2 + i % 7, 4 + i % 5};
    const int count = i % 11 % (size.area() - 3);
    const CellSet mines = RandomMines(size, count, {0, 0}, random);
    const Verdict verdict = Verify(mines, {0, 0}).value();
    if (!verdict.level) continue;
    ++tried_by_level.at(static_cast<size_t>(*verdict.level));
    const Order order = ExactOrderOf({.mines = mines,
                                      .start = Cell{0, 0},
                                      .level = verdict.level,
                                      .metrics = Measure(mines),
                                      .difficulty = verdict.difficulty,
                                      .pace = verdict.pace});
    ASSERT_EQ(CheckFeasible(order), absl::OkStatus()) << i;
  }
  EXPECT_THAT(tried_by_level, testing::Each(testing::Ge(10)));
}

}  // namespace
}  // namespace noguess

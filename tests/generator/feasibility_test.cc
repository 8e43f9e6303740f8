#include "noguess/generator/feasibility.h"

#include "noguess/generator/generator.h"
#include "noguess/solver/verify.h"
#include "support/brute_force.h"
#include "support/drawn.h"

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

TEST(Feasibility, NoOrderThatABoardMeetsIsRefused) {
  std::mt19937 random(5);
  const auto just = [](auto value) { return Range<decltype(value)>{value, value}; };
  std::array<int, kLevels.size()> tried_by_level{};
  for (int i = 0; i < 5000; ++i) {
    const Size size{2 + i % 7, 4 + i % 5};
    const int count = i % 11 % (size.area() - 3);
    const CellSet mines = RandomMines(size, count, {0, 0}, random);
    const Verdict verdict = Verify(mines, {0, 0}).value();
    if (!verdict.level) continue;
    ++tried_by_level.at(static_cast<size_t>(*verdict.level));
    const Difficulty& has = *verdict.difficulty;
    const auto share = static_cast<int>(has.opening_share() * 1e6);
    const Order order{size,
                      count,
                      Cell{0, 0},
                      just(*verdict.level),
                      just(Measure(mines).three_bv),
                      Method::kAuto,
                      2,
                      just(has.score),
                      just(has.pair_stalls),
                      just(has.chain_stalls),
                      just(has.count_stalls),
                      just(has.deep_stalls()),
                      {{share - 1}, {std::min(share + 1, 1'000'000)}}};
    ASSERT_EQ(CheckFeasible(order), absl::OkStatus()) << i;
  }
  EXPECT_THAT(tried_by_level, testing::Each(testing::Ge(10)));
}

}  // namespace
}  // namespace noguess

#include "noguess/generator/versions/grader2.h"

#include "noguess/generator/versions/table.h"
#include "noguess/solver/kernels/kernels.h"
#include "support/drawn.h"

namespace noguess {
namespace {

std::optional<int> MissOf(const std::function<void(Order&)>& change, int worst = 99) {
  // One pair stall, which scores 2.
  const CellSet mines = Mines({".*.*.",  //
                               ".....",  //
                               "....."});
  Order order{.size = mines.size(), .mines = 2, .generator_version = 2};
  change(order);
  const Dealer dealer(order.size);
  Sieve sieve(order.size, Level::kCount, ActiveKernels().sieve);
  const Deadline deadline;
  int64_t candidates = 0;
  Search search{order, VersionOf(2), dealer, sieve, deadline, RandomStream(Sha256("")), candidates};
  search.StartAt(At("C3"));
  const auto grade = version2::Grader(order).Judge(search, mines, worst).value();
  return grade ? std::optional(grade->miss) : std::nullopt;
}

TEST(Grader, EachRangeAddsItsDistance) {
  EXPECT_EQ(MissOf([](Order& order) { order.difficulty = {2, 2}; }), 0);
  EXPECT_EQ(MissOf([](Order& order) { order.difficulty = {9, 20}; }), 7);
  EXPECT_EQ(MissOf([](Order& order) { order.pair_stalls = {0, 0}; }), 2);
  EXPECT_EQ(MissOf([](Order& order) { order.deep_stalls.min = 2; }), 12);
  EXPECT_EQ(MissOf([](Order& order) { order.opening.max = {500'000}; }), 10 - 6);
  EXPECT_EQ(MissOf([](Order& order) { order.difficulty = {9, 20}; }, /*worst=*/6), std::nullopt);
}

TEST(Grader, ALineIsNoLessonInItsParts) {
  EXPECT_EQ(MissOf([](Order& order) { order.pattern = Pattern::kOneTwoOne; }), 0);
  EXPECT_EQ(MissOf([](Order& order) { order.pattern = Pattern::kOneTwo; }), 4);
  EXPECT_EQ(MissOf([](Order& order) { order.pattern = Pattern::kChain; }), 7);
}

}  // namespace
}  // namespace noguess

#include "noguess/api/service/byte_budget.h"

#include <array>

#include "support/drawn.h"

namespace noguess {
namespace {

constexpr size_t kMegabyte = size_t{1} << 20;

TEST(ByteBudget, LeasesShareItUntilTheirLastCopyGoes) {
  ByteBudget budget("things", 3 * kMegabyte);
  ByteBudget::Lease first;
  ByteBudget::Lease second;
  ASSERT_TRUE(budget.Cover(kMegabyte, first).ok());
  ASSERT_TRUE(budget.Cover(2 * kMegabyte, first).ok());
  EXPECT_TRUE(budget.Cover(kMegabyte, second).ok());
  ByteBudget::Lease copy = std::exchange(first, {});
  EXPECT_THAT(budget.Cover(2 * kMegabyte, second),
              Fails(absl::StatusCode::kResourceExhausted, "things"));
  copy = {};
  EXPECT_TRUE(budget.Cover(2 * kMegabyte, second).ok());
}

TEST(ByteBudget, WhatIsAloneOrSmallAlwaysFits) {
  ByteBudget budget("things", kMegabyte);
  ByteBudget::Lease large;
  ByteBudget::Lease small;
  EXPECT_TRUE(budget.Cover(9 * kMegabyte, large).ok());
  EXPECT_TRUE(budget.Cover(ByteBudget::kFreeBytes, small).ok());
  EXPECT_FALSE(budget.Cover(ByteBudget::kFreeBytes + 1, small).ok());
}

TEST(ByteBudget, AHolderLeavesHalfForTheOthers) {
  constexpr size_t kUnit = 2 * ByteBudget::kFreeBytes;
  ByteBudget budget("things", 4 * kUnit);
  ByteBudget::Holder greedy;
  ByteBudget::Holder modest;
  std::array<ByteBudget::Lease, 3> leases;
  EXPECT_TRUE(budget.Cover(2 * kUnit, leases[0], &greedy).ok());
  EXPECT_FALSE(budget.Cover(kUnit, leases[1], &greedy).ok());
  EXPECT_TRUE(budget.Cover(2 * kUnit, leases[2], &modest).ok());
  leases[0] = {};
  EXPECT_TRUE(budget.Cover(kUnit, leases[1], &greedy).ok());
}

}  // namespace
}  // namespace noguess

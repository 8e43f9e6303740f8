#include "noguess/solver/bits.h"

#include <random>

#include "support/drawn.h"

namespace noguess {
namespace {

TEST(Bits, TricksAgreeWithCounting) {
  std::mt19937_64 random(1);
  for (int i = 0; i < 1000; ++i) {
    const uint64_t bits = random() >> i % 64 << i % 7;
    ASSERT_EQ(CountBits(bits), std::popcount(bits));
    ASSERT_EQ(HighestBit(bits | 1) + 1, std::bit_width(bits | 1));
    ASSERT_EQ(Choose(i % 2 == 0, bits, 5), i % 2 == 0 ? bits : 5);
    uint64_t rebuilt = 0;
    for (const int place : SetBits(bits)) rebuilt += uint64_t{1} << place;
    ASSERT_EQ(rebuilt, bits);
  }
}

}  // namespace
}  // namespace noguess

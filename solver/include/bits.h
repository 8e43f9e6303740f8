#pragma once

#include <bit>
#include <cstdint>
#include <iterator>

// Bit tricks, by name. They serve the engines, and may change between releases.

namespace noguess {

// None for a `count` below 1, and all for one above 63.
constexpr uint64_t LowBits(int count) {
  return count >= 64 ? ~uint64_t{0} : count <= 0 ? 0 : (uint64_t{1} << count) - 1;
}

// The place of the lowest or highest set bit, of which there must be one.
constexpr int LowestBit(uint64_t bits) { return __builtin_ctzll(bits); }
constexpr int HighestBit(uint64_t bits) { return 63 ^ __builtin_clzll(bits); }
constexpr uint64_t OnlyLowest(uint64_t bits) { return bits & -bits; }
constexpr uint64_t WithoutLowest(uint64_t bits) { return bits & (bits - 1); }
constexpr bool MoreThanOne(uint64_t bits) { return WithoutLowest(bits) != 0; }
constexpr bool HasBit(uint64_t bits, int place) { return ((bits >> place) & 1) != 0; }

// These two choose without a branch, for where no processor could predict one.
constexpr uint64_t AllIf(bool condition) { return -static_cast<uint64_t>(condition); }
constexpr uint64_t Choose(bool condition, uint64_t if_so, uint64_t if_not) {
  return if_not ^ ((if_so ^ if_not) & AllIf(condition));
}

// These serve where std::popcount would: baseline x86-64 has no instruction for it, and calls a
// library. `Words` is uint64_t, or a vector of them.
template <typename Words>
constexpr Words CountBitsOfEachByte(Words bits) {
  const Words in_pairs = bits - ((bits >> 1) & 0x5555555555555555);
  const Words in_fours = (in_pairs & 0x3333333333333333) + ((in_pairs >> 2) & 0x3333333333333333);
  return (in_fours + (in_fours >> 4)) & 0x0f0f0f0f0f0f0f0f;
}
constexpr int SumOfBytes(uint64_t bytes) {
  const uint64_t in_twos = (bytes & 0x00ff00ff00ff00ff) + ((bytes >> 8) & 0x00ff00ff00ff00ff);
  return static_cast<int>((in_twos * 0x0001000100010001) >> 48);
}
constexpr int CountBits(uint64_t bits) { return SumOfBytes(CountBitsOfEachByte(bits)); }

// The places of the set bits, from the lowest: `for (const int place : SetBits(bits))`.
class SetBits {
 public:
  explicit constexpr SetBits(uint64_t bits) : rest_(bits) {}

  constexpr SetBits begin() const { return *this; }
  constexpr std::default_sentinel_t end() const { return {}; }
  constexpr int operator*() const { return LowestBit(rest_); }
  constexpr void operator++() { rest_ = WithoutLowest(rest_); }
  constexpr bool operator==(std::default_sentinel_t /*end*/) const { return rest_ == 0; }

 private:
  uint64_t rest_;
};

}  // namespace noguess

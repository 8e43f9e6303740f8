#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>

#include "noguess/generator/digest/digest.h"

namespace noguess {

// The random numbers of the generator: xoshiro256++. Streams gives each board its own.
class RandomStream {
 public:
  explicit RandomStream(const Digest& state) : state_(std::bit_cast<State>(state)) {}

  // Uniform from 0 to `bound` - 1, by Lemire's multiply and reject.
  int Below(int bound) {
    const auto range = static_cast<uint32_t>(bound);
    uint64_t product = (Next() >> 32) * range;
    while (static_cast<uint32_t>(product) < range &&
           static_cast<uint32_t>(product) < -range % range)
      [[unlikely]] { product = (Next() >> 32) * range; }
    return static_cast<int>(product >> 32);
  }

  uint64_t Next() {
    auto& [a, b, c, d] = state_;
    const uint64_t result = std::rotl(a + d, 23) + a;
    const uint64_t shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
  }

 private:
  static_assert(std::endian::native == std::endian::little);
  using State = std::array<uint64_t, 4>;

  State state_;
};

template <typename T>
void Shuffle(std::span<T> items, RandomStream& random) {
  for (auto left = static_cast<int>(items.size()); left > 1; --left)
    std::swap(items[left - 1], items[random.Below(left)]);
}

}  // namespace noguess

#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>

#include "noguess/solver/geometry.h"

namespace noguess {

// What a stream is for. Different keys give unrelated streams.
struct StreamKey {
  std::string_view purpose;
  Size size;
  int mines = 0;
  std::optional<Cell> cell;
  int index = 0;
  std::string_view seed;
  // A later version draws the same way, from streams of its own.
  int version = 1;
};

// The random numbers of generator version 1: xoshiro256++, started from the SHA-256 of the key.
class RandomStream {
 public:
  explicit RandomStream(const StreamKey& key);

  // Uniform from 0 to `bound` - 1, by Lemire's multiply and reject.
  int Below(int bound) {
    const auto range = static_cast<uint32_t>(bound);
    uint64_t product = (Next() >> 32) * range;
    while (static_cast<uint32_t>(product) < range &&
           static_cast<uint32_t>(product) < -range % range)
      [[unlikely]] { product = (Next() >> 32) * range; }
    return static_cast<int>(product >> 32);
  }

 private:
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

  std::array<uint64_t, 4> state_;
};

}  // namespace noguess

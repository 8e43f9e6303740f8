#pragma once

#include <chrono>
#include <cstddef>

#include "noguess/generator/order.h"

namespace noguess {

// What a server accepts. Ops can lower these, but not raise them.
struct Limits {
  int max_side = kMaxSide;
  int max_seed_bytes = kMaxSeedBytes;
  int max_request_bytes = 4 << 20;
  int max_pack_boards = 1'000'000;
  std::chrono::nanoseconds max_work_time = std::chrono::seconds(10);
};

// Of any listing. Large boards end a page early, so that it fits what clients accept.
inline constexpr int kLargestPageSize = 100;
inline constexpr size_t kLargestPageBytes = size_t{2} << 20;

}  // namespace noguess

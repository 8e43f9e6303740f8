#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/generator/order.h"
#include "noguess/solver/deadline.h"

namespace noguess {

// A board as a version of the generator found it, before the prover has seen it.
struct Layout {
  CellSet mines;
  Cell start;
  Method method;
  // The sieve's, for the prover to confirm. A classic layout has none.
  std::optional<Level> level;
  // Likewise, if the order made the sieve count stalls.
  std::optional<Difficulty> difficulty;
  std::optional<Pace> pace;
};

// Finds layout `index` of `seed` for one order, and adds the layouts that it tried to `candidates`.
// Nothing means that no layout meets the order. A search that knows why it failed blames that
// field, and its message is the advice. It keeps its buffers between calls.
using LayoutFinder = std::function<absl::StatusOr<std::optional<Layout>>(
    std::string_view seed, int index, const Deadline& deadline, int64_t& candidates)>;

// All that differs between versions of the generator.
struct Version {
  // `order` has passed CheckOrder.
  LayoutFinder (*make_finder)(const Order& order);
  // A sorted section of a pack rises by this.
  int (*rank)(const Board& board);
  // What to try when an order gets no board, such as "fewer mines".
  std::vector<std::string> (*ways_to_loosen)(const Order& order);
};

}  // namespace noguess

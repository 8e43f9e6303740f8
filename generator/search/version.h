#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/generator/order.h"
#include "noguess/generator/orders/feasibility.h"
#include "noguess/generator/search/streams.h"
#include "noguess/solver/deadline.h"

namespace noguess {

// A board as a version of the generator found it, before the prover has seen it.
struct Layout {
  CellSet mines;
  std::optional<Cell> start;
  Method method;
  // The sieve's, for the prover to confirm. A classic layout has none.
  std::optional<Level> level;
  // Likewise, if the order made the sieve count stalls.
  std::optional<Difficulty> difficulty;
  std::optional<Pace> pace;
  ExtraClues extra;
};

// Finds layout `index` of `seed` for one order, and adds the layouts that it tried to `candidates`.
// Nothing means that no layout meets the order. A search that knows why it failed blames that
// field, and its message is the advice. It keeps its buffers between calls.
using LayoutFinder = std::function<absl::StatusOr<std::optional<Layout>>(
    std::string_view seed, int index, const Deadline& deadline, int64_t& candidates)>;

struct Search;

// How one version finds a layout that the order's rules win.
struct Methods {
  // The candidates that `auto` gives to rejection, and the method that it takes next.
  int (*rejection_limit)(const Search& search);
  Method (*first)(const Search& search);
  // Nothing if the method fails.
  absl::StatusOr<std::optional<CellSet>> (*run)(Search& search, Method method);
};

// All that differs between versions of the generator, but for the fields that an order may have.
// versions/table.cc has a row for each, and no other code goes by a version's number.
struct Version {
  Streams (*make_streams)(const Order& order);
  // The dealer scatters so many mines or more, and deals fewer one by one.
  int least_scattered = std::numeric_limits<int>::max();
  Methods methods;
  // The search with this version's grader. `order` has passed CheckOrder.
  LayoutFinder (*make_finder)(const Order& order, const Version& version);
  // What its boards say of themselves.
  bool states_difficulty = false;
  bool states_pace = false;
  // A sorted section of a pack rises by this.
  int (*rank)(const Board& board);
  // Whether a ramp passes over the scores that hardly any board has.
  RareScores rare_scores = RareScores::kAsked;
  // What to try when an order gets no board, such as "fewer mines".
  std::vector<std::string> (*ways_to_loosen)(const Order& order);
};

}  // namespace noguess

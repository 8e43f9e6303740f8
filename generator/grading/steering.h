#pragma once

#include <optional>

#include "noguess/generator/grading/grader.h"

namespace noguess {

// The search for an order with ranges: rejection while that comes near, and then steering.
class Steering {
 public:
  explicit Steering(const Order& order);

  // Nothing means that no layout passes from the search's start.
  absl::StatusOr<std::optional<Found>> Find(Search& search);
  // Before each board.
  void Restart() { has_tried_ = false; }

 private:
  struct Graded {
    CellSet mines;
    Search::Grade grade;
  };

  // Rejects for a while, and then steers up to `attempts` fresh layouts. It may change the start.
  absl::StatusOr<std::optional<Found>> Try(Search& search, int attempts);
  // The candidate with the least miss; nothing if none was won.
  static absl::StatusOr<std::optional<Graded>> RejectWhileNear(Search& search);
  // A layout to steer from, by the rules of `sieve`; nothing if `method` fails.
  static absl::StatusOr<std::optional<Graded>> Win(Search& search, Sieve& sieve, Method& method);
  // Nothing if steering jams.
  absl::StatusOr<std::optional<Found>> SteerFrom(Search& search, Graded layout, Method method);
  // Returns whether `layout` has come to pass.
  static absl::StatusOr<bool> Anneal(Search& search, Graded& layout);
  static absl::Status StirInside(Search& search, Graded& layout);

  // With no rules that the order leaves no stall for.
  Sieve sieve_;
  // For a large board with few stalls, which are far quicker to add than to take away.
  std::optional<Sieve> singles_;
  bool has_tried_ = false;
};

}  // namespace noguess

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "absl/container/btree_map.h"

namespace noguess {

// Lengths of time, to the millisecond. Equal ones share their memory.
class Durations {
 public:
  void Add(double seconds);
  void Add(const Durations& others);
  int64_t count() const { return count_; }
  // For each p from 0 to 100, the least of them that p% of them do not exceed. Empty without any.
  std::vector<double> Percentiles() const;

 private:
  absl::btree_map<int64_t, int64_t> counts_by_ms_;
  int64_t count_ = 0;
};

// Spearman's, with ties at their mean rank. Nothing if either side never varies.
std::optional<double> RankCorrelation(std::span<const double> left, std::span<const double> right);

}  // namespace noguess

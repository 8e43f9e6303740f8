#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "noguess/generator/pack.h"

namespace noguess {

// The mean and spread of one measure over boards.
class Moments {
 public:
  void Add(double value);
  double mean() const { return mean_; }
  // Between boards.
  double deviation() const;
  // Of the mean.
  double standard_error() const;

 private:
  int count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

// What a player could learn from many boards of one order.
struct BiasSample {
  enum Measure : uint8_t { kClumping, kRimDensity, kPocketDensity, kThreeBv, kMeasureCount };

  int boards = 0;
  std::array<Moments, kMeasureCount> measures;
  // 1 for a board of that level and 0 for any other; the last is for boards that need a guess.
  std::array<Moments, kLevels.size() + 1> levels;
  // How many boards had a mine on each cell, row by row.
  std::vector<int> mines_by_cell;
};

// Measures boards 0 to `count` - 1, or as many as there is time for.
// Any error but the deadline's is returned.
absl::StatusOr<BiasSample> SampleBias(const Order& order, std::string_view seed, int count,
                                      int threads, const Deadline& deadline);

}  // namespace noguess

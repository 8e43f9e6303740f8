#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "absl/status/status.h"
#include "noguess/generator/orders/figures.h"

namespace noguess {

// How far one layout is from each range of an order, in units that can be added up.
class Misses {
 public:
  // A Figure::Id, or one of these.
  using Field = int;
  static constexpr Field kLevel = Figure::kIdCount;
  static constexpr Field kThreeBv = kLevel + 1;
  static constexpr Field kKnown = kLevel + 2;
  static constexpr Field kLesson = kLevel + 3;
  static constexpr Field kHidden = kLevel + 4;
  static constexpr Field kGiven = kLevel + 5;
  static constexpr Field kZoneCount = kLevel + 6;
  static constexpr Field kIdleZones = kLevel + 7;
  static constexpr int kFieldCount = kIdleZones + 1;

  // Sets the field's miss by the distance of `value` from `range`.
  void Hold(Field field, int value, Range<int> range) {
    Set(field, value < range.min   ? int64_t{value} - range.min
               : value > range.max ? value - range.max
                                   : 0);
  }
  // `excess` is negative for too little.
  void Set(Field field, int64_t excess) {
    if (excess != 0 || by_field_[field] != 0) Change(field, excess);
  }
  // While more stalls may come, only the upper ends count. Of the score, only that ever does.
  void HoldStalls(const Difficulty& stalls, const Order& order, bool is_final);
  // The layout needs a stall that lies in `cells` and costs the most.
  void HoldPeak(std::span<const ScoredStall> stalls, Range<int> cells);

  int total() const { return total_; }
  // Blames the field that is missed most, and says which way to move it.
  absl::Status Advise(const absl::Status& error, const Order& order) const;

 private:
  void Change(Field field, int64_t excess);

  std::array<int, kFieldCount> by_field_{};
  int total_ = 0;
};

// Measures the easy runs as they end.
class Runs {
 public:
  Runs(const Order& order, int opened_cells)
      : allowed_(order.CellsOf(order.easy_run)),
        warm_up_(order.CellsOf(order.warm_up)),
        open_(opened_cells) {}

  void EndAt(int open_cells, Misses& misses);
  void Finish(int safe_cells, Misses& misses);

 private:
  Range<int> allowed_;
  Range<int> warm_up_;
  int open_;
  int longest_ = -1;
  int excess_ = 0;
};

}  // namespace noguess

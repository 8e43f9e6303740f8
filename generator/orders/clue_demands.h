#pragma once

#include "absl/status/status.h"
#include "noguess/generator/order.h"

namespace noguess {

// What an order asks of ExtraClues, as counts, with its lesson and its template taken into account.
struct ClueDemands {
  // `order` must pass CheckOrder.
  explicit ClueDemands(const Order& order);

  // The zones that count for `zones`: all but drawn colours that were not ordered.
  int ZonesAmong(int shown) const { return shown - free_colours; }

  Range<int> hidden;
  Range<int> given;
  Range<int> zones;
  ZoneKinds kinds;
  int free_colours = 0;
};

// The part of CheckOrder for those fields. The size must be sound.
absl::Status CheckClueFields(const Order& order);
// The part of CheckFeasible for them.
absl::Status CheckCluesFeasible(const Order& order);

}  // namespace noguess

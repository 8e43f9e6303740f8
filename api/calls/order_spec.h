#pragma once

#include "absl/status/statusor.h"
#include "noguess/api/calls/messages.h"
#include "noguess/generator/order.h"

// Between an order as the API has it and as the library does.

namespace noguess {

// The result has passed CheckOrder. Errors blame a field that `spec` has.
absl::StatusOr<Order> OrderOf(const v1::BoardSpec& spec, int max_side = kMaxSide);
// The part of that which sets the size, the mines, and what a template draws.
absl::Status SettleSize(const v1::BoardSpec& spec, Order& order);

// With nothing left to a default.
v1::BoardSpec SpecOf(const Order& order);

}  // namespace noguess

#pragma once

#include "absl/status/status.h"
#include "noguess/generator/order.h"
#include "noguess/solver/deadline.h"

namespace noguess {

// FAILED_PRECONDITION, with a picture of the place, if the order's gaps or drawn cells leave no
// guess-free layout whatever the other cells hold. `order` must pass CheckOrder.
absl::Status CheckTemplateCanWork(const Order& order, const Deadline& deadline);

}  // namespace noguess

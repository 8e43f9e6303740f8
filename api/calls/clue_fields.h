#pragma once

#include <vector>

#include "noguess/api/calls/order_fields.h"

namespace noguess {

// The rows of OrderField that order ExtraClues.
std::vector<OrderField> ClueFields();

}  // namespace noguess

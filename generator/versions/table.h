#pragma once

#include "noguess/generator/search/version.h"

namespace noguess {

// The version that makes the boards of `order`, which must pass CheckOrder.
const Version& VersionOf(const Order& order);

}  // namespace noguess

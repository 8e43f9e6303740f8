#pragma once

#include "noguess/generator/search/version.h"

namespace noguess {

// A number that no version has, as a file may claim, gets the nearest one's.
const Version& VersionOf(int number);

// That of the order's version. `order` must pass CheckOrder.
LayoutFinder FinderFor(const Order& order);

}  // namespace noguess

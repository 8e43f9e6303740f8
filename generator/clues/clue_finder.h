#pragma once

#include "noguess/generator/search/version.h"

namespace noguess {

// The search for an order with ExtraClues. It makes a draft that sums win, and strips it of the
// clues that it can do without. Then it moves mines and clues until the draft meets the order.
LayoutFinder MakeClueFinder(const Order& order, const Version& version);

}  // namespace noguess

#pragma once

#include <vector>

#include "noguess/generator/orders/clue_demands.h"
#include "noguess/generator/search/dealer.h"

namespace noguess {

// All the zones that a board of the order may show: rows, columns, and last colours. Those are the
// template's, or else patches that are grown at random.
std::vector<Zone> OfferZones(const Order& order, ZoneKinds kinds, const Dealer& dealer,
                             RandomStream& random);

}  // namespace noguess

#pragma once

#include "noguess/generator/search/search.h"

// Draws each board's start and stream, deals the classic boards, and leaves the rest to a search.

namespace noguess {

// Nothing means that no layout passes from the search's start. It may move a start that was drawn.
using SearchPlan = std::function<absl::StatusOr<std::optional<Found>>(Search& search)>;

// `grader` is null for an order with no ranges but level and 3BV.
LayoutFinder MakeFinderWith(const Order& order, const Version& version, SearchPlan plan,
                            Search::Grader grader);

// Those that the order allows, and that leave room for its mines.
CellSet StartsWithRoom(const Order& order);

}  // namespace noguess

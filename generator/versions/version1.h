#pragma once

#include <string>
#include <vector>

#include "noguess/generator/search/search.h"

// What only generator version 1 uses, or 1 and 2. docs/generator.md defines every draw, and none
// may change. The namespace is not v1, which is the API's.

namespace noguess::version1 {

// Each comes from a hash of its own.
Streams MakeHashedStreams(const Order& order);

// Its methods judge every change on the whole board.
Method FirstMethod(const Search& search);
absl::StatusOr<std::optional<CellSet>> RunMethod(Search& search, Method method);

LayoutFinder MakeFinder(const Order& order, const Version& version);
// By level, then by 3BV.
int RankByLevel(const Board& board);
std::vector<std::string> WaysToLoosen(const Order& order);

}  // namespace noguess::version1

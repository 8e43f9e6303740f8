#pragma once

#include "noguess/generator/v1/search.h"
#include "noguess/generator/version.h"

// Generator version 1. docs/generator.md defines every draw that it makes, and none may change.
// The namespace is not v1, which is the API's.

namespace noguess::version1 {

extern const Version kVersion;

// Its search, for a later version that has other methods, and may judge layouts by more.
LayoutFinder MakeFinderWith(const Order& order, const Methods& methods, Search::Grader grader);

}  // namespace noguess::version1

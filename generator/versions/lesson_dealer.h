#pragma once

#include "noguess/generator/search/search.h"
#include "noguess/generator/search/version.h"

namespace noguess::version2 {

// Some patterns show only from a few starts, or where mines crowd. So here each candidate has a
// start of its own, if the order names none, and later ones have more mines near it. Nothing once
// all have failed.
LayoutFinder MakeLessonDealer(const Order& order, Search::Grader grader);

}  // namespace noguess::version2

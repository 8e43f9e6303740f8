#pragma once

#include "noguess/generator/search/search.h"

namespace noguess::version2 {

// Some patterns show only from a few starts, or where mines crowd. So here each candidate has a
// start of its own, if the order names none, and later ones have more mines near it. Nothing once
// all have failed.
LayoutFinder MakeLessonDealer(const Order& order, const Version& version, Search::Grader grader);

}  // namespace noguess::version2

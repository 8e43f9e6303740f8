#pragma once

#include <string>
#include <vector>

#include "noguess/generator/search/version.h"

// What only generator version 2 uses. docs/generator.md defines it.

namespace noguess::version2 {

LayoutFinder MakeFinder(const Order& order, const Version& version);
std::vector<std::string> WaysToLoosen(const Order& order);

}  // namespace noguess::version2

#pragma once

#include "noguess/generator/search/version.h"

namespace noguess::version3 {

// Generator version 3, which takes orders for pace and for what a player knows. docs/generator.md
// defines it.
extern const Version kVersion;

}  // namespace noguess::version3

#pragma once

#include "noguess/generator/search/version.h"

namespace noguess::version2 {

// Generator version 2, which takes orders for difficulty. docs/generator.md defines it.
extern const Version kVersion;

}  // namespace noguess::version2

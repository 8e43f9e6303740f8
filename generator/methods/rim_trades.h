#pragma once

#include "noguess/generator/search/search.h"

namespace noguess::version3 {

// Those of version 2, with a last step that makes large boards fairer.
extern const Methods kOwnMethods;

}  // namespace noguess::version3

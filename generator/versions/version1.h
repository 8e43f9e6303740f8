#pragma once

#include "noguess/generator/search/version.h"

// Generator version 1. docs/generator.md defines every draw that it makes, and none may change.
// The namespace is not v1, which is the API's.

namespace noguess::version1 {

extern const Version kVersion;

}  // namespace noguess::version1

#pragma once

#include "noguess/api/formats/format.h"

namespace noguess {

// A page to print: the puzzles, then their solutions.
absl::Status WriteBooklet(const Document& document, const Sink& sink);

}  // namespace noguess

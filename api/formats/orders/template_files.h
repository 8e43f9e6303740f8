#pragma once

#include "noguess/api/calls/order_text.h"
#include "noguess/api/formats/drawings/legend.h"
#include "noguess/api/io/text_source.h"

namespace noguess {

// Sets the order's template from a file, and its grid and wrapping if the file has a line for them.
// The order's map, if it has one, must be a code.
absl::Status ReadTemplateFile(TextSource source, OrderText& order, const Legend& legend = {});

}  // namespace noguess

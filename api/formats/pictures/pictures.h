#pragma once

#include <string>

#include "noguess/api/formats/format.h"

namespace noguess {

// "9x9, 10 mines, guess-free, level pair, 3BV 14, start E5".
std::string Caption(const Board& board);

// One board at its full size, or a contact sheet of several.
absl::Status WriteSvg(const Document& document, const Sink& sink);

}  // namespace noguess

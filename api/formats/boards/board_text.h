#pragma once

#include <string>

#include "noguess/api/formats/format.h"

// Rows of * and ., with S on the start.

namespace noguess {

// After an empty line.
void AppendBoardText(const BoardRecord& record, std::string& out);

absl::Status ReadGridBlock(const FoundBlock& found);

}  // namespace noguess

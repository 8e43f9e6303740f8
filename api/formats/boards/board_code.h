#pragma once

#include <string>

#include "noguess/api/formats/format.h"

// Share codes, one to a line.

namespace noguess {

void AppendCodeLine(const BoardRecord& record, std::string& out);

bool IsCodeLine(const std::string& line);
absl::Status ReadCodeLine(const FoundBlock& found);

// A code or game ID without the link, quotes or commas around it.
std::string Unwrap(const std::string& line);

}  // namespace noguess

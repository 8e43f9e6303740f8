#pragma once

#include <string>

#include "noguess/api/formats/format.h"

// A board to a row, under a header.

namespace noguess {

// For a file whose newest board is of that generator version, from 1 on.
StreamWriter CsvWriter(int generator_version, bool with_zones = false);

// Whether the line has a column "rows" or "code".
bool IsCsvHeader(const std::string& line);
// To the end of the file.
absl::Status ReadCsv(const FoundBlock& header);

}  // namespace noguess

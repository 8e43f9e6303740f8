#pragma once

#include <string>
#include <string_view>

#include "noguess/api/formats/format.h"

// The Minesweeper Board Format: width, height, the mine count in two bytes, then x and y of each
// mine. It has no start.

namespace noguess {

absl::Status WriteMbfFile(const Document& document, const Sink& sink);
bool IsWholeMbf(std::string_view head);
absl::StatusOr<FileContents> ParseMbfFile(std::string_view file);

// The same bytes as pairs of hex digits with spaces between.
void AppendMbfHexLine(const BoardRecord& record, std::string& out);
bool IsHexPairs(const std::string& line);
bool IsMbfHexLine(const std::string& line);
// It takes more lines if the board goes on.
absl::Status ReadMbfHex(const FoundBlock& found);

}  // namespace noguess

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "noguess/generator/board.h"

// The Minesweeper Board Format: width, height, the mine count in two bytes, then x and y of each
// mine. It has no start.

namespace noguess {

std::string MbfBytes(const Board& board);
// The same as pairs of hex digits with spaces between.
std::string MbfHex(const Board& board);

// The length that a file with this beginning should have; at least its header's.
size_t MbfLength(std::string_view bytes);
// Whether a file with this beginning is binary, and so can only be MBF.
bool LooksLikeBinaryMbf(std::string_view head);
// The bytes of a line of hex pairs; nothing if the line is anything else.
std::optional<std::string> ParseHexPairs(std::string_view line);

absl::StatusOr<Board> ParseMbf(std::string_view bytes);

}  // namespace noguess

#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "noguess/generator/board.h"

namespace noguess {

// "ng1", then the size, start, mines and a CRC-32 in URL-safe Base64. Other grids have "ng2", and
// boards with ExtraClues "ng3".
std::string ShareCode(const Board& board);

// Whether the text starts as a share code of any version does.
bool LooksLikeShareCode(std::string_view text);

// Only the puzzle, since a code says nothing else: Verify tells whether the board is
// guess-free. INVALID_ARGUMENT for a code that is damaged, or from a later release.
absl::StatusOr<Board> ParseShareCode(std::string_view code);

// A map alone, in the same characters. It starts with "ngmap".
std::string MapCode(const Map& map);
bool LooksLikeMapCode(std::string_view text);
absl::StatusOr<Shared<Map>> ParseMapCode(std::string_view code);

}  // namespace noguess

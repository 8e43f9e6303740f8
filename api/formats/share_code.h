#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "noguess/generator/board.h"

namespace noguess {

// "ng1", then the size, start, mines and a CRC-32 in URL-safe Base64.
std::string ShareCode(const Board& board);

// Whether the text starts as a share code of any version does.
bool LooksLikeShareCode(std::string_view text);

absl::StatusOr<Board> ParseShareCode(std::string_view code);

}  // namespace noguess

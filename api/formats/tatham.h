#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "noguess/generator/board.h"

// Game IDs of Simon Tatham's Mines, such as 5x3:2,2,u5000.

namespace noguess {

// A masked ID does not give the mines away to the eye.
std::string TathamId(const Board& board, bool masked);

bool LooksLikeTathamId(std::string_view text);

absl::StatusOr<Board> ParseTathamId(std::string_view text);

}  // namespace noguess

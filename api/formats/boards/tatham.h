#pragma once

#include <string>
#include <string_view>

#include "noguess/api/formats/format.h"

// Game IDs of Simon Tatham's Mines, such as 5x3:2,2,u5000.

namespace noguess {

// A masked ID does not give the mines away to the eye.
void AppendMaskedTathamLine(const BoardRecord& record, std::string& out);
void AppendPlainTathamLine(const BoardRecord& record, std::string& out);

absl::StatusOr<Board> ParseTathamId(std::string_view text);

bool LooksLikeTathamId(std::string_view text);
// The same, but also inside a link or quotes.
bool IsTathamLine(const std::string& line);
absl::Status ReadTathamLine(const FoundBlock& found);

}  // namespace noguess

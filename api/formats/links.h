#pragma once

#include <string>

#include "noguess/api/formats/format.h"

// Other programs' links: ?b=&m= to a board, JSMinesweeper's to a position, and minesweeper.online's
// to a game, which hold nothing.

namespace noguess {

void AppendBoardLink(const BoardRecord& record, std::string& out);

bool IsLinkLine(const std::string& line);
// For a line of which that holds. A damaged link is an error.
absl::StatusOr<FileContents> ParseLink(const std::string& line);
absl::Status ReadLinkLine(const FoundBlock& found);

}  // namespace noguess

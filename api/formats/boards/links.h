#pragma once

#include <string>

#include "noguess/api/formats/format.h"

// Other programs' links: ?b=&m= to a board, and JSMinesweeper's to a position.

namespace noguess {

void AppendBoardLink(const BoardRecord& record, std::string& out);

bool IsLinkLine(const std::string& line);
// For a line of which that holds. A damaged link is an error.
absl::StatusOr<FileContents> ParseLink(const std::string& line);
absl::Status ReadLinkLine(const FoundBlock& found);

// minesweeper.online's links hold nothing, but may be the title of a board.
bool IsGameNumberLink(const std::string& line);
absl::Status GameNumberError(const std::string& where);

}  // namespace noguess

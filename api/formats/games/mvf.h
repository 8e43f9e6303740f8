#pragma once

#include <string_view>

#include "noguess/api/formats/file_contents.h"

// The recordings of Minesweeper Clone.

namespace noguess {

bool LooksLikeMvf(std::string_view head);
absl::StatusOr<FileContents> ParseMvf(std::string_view file);

}  // namespace noguess

#pragma once

#include <string_view>

#include "noguess/api/formats/file_contents.h"

// The recordings of Minesweeper Arbiter.

namespace noguess {

bool LooksLikeAvf(std::string_view head);
absl::StatusOr<FileContents> ParseAvf(std::string_view file);

}  // namespace noguess

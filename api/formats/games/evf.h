#pragma once

#include <string_view>

#include "noguess/api/formats/file_contents.h"

// The recordings of Metasweeper, in versions 0 to 4.

namespace noguess {

bool LooksLikeEvf(std::string_view head);
absl::StatusOr<FileContents> ParseEvf(std::string_view file);

}  // namespace noguess

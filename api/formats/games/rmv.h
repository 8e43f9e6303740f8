#pragma once

#include <string_view>

#include "noguess/api/formats/file_contents.h"

// The recordings of Viennasweeper, in versions 1 and 2.

namespace noguess {

bool LooksLikeRmv(std::string_view head);
absl::StatusOr<FileContents> ParseRmv(std::string_view file);

}  // namespace noguess

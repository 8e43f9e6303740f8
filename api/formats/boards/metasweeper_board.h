#pragma once

#include "noguess/api/formats/file_contents.h"
#include "noguess/api/io/text_source.h"

// Metasweeper's .board: the mines, what the player sees, or both.

namespace noguess {

bool LooksLikeMetasweeperBoard(TextSource& source);
absl::StatusOr<FileContents> ReadMetasweeperBoard(TextSource& source);

}  // namespace noguess

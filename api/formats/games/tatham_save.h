#pragma once

#include "noguess/api/formats/file_contents.h"
#include "noguess/api/io/text_source.h"

// The saved games of Simon Tatham's Mines.

namespace noguess {

bool LooksLikeTathamSave(TextSource& source);
absl::StatusOr<FileContents> ReadTathamSave(TextSource& source);

}  // namespace noguess

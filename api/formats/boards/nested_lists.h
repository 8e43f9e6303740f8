#pragma once

#include "noguess/api/formats/file_contents.h"
#include "noguess/api/io/text_source.h"

// A board or position as lists of numbers, as Metasweeper copies it.

namespace noguess {

bool LooksLikeNestedLists(TextSource& source);
absl::StatusOr<FileContents> ReadNestedLists(TextSource& source);

}  // namespace noguess

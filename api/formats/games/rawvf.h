#pragma once

#include "noguess/api/formats/file_contents.h"
#include "noguess/api/io/text_source.h"

// Recordings as text: a header, the board, and a line for each event.

namespace noguess {

bool LooksLikeRawvf(TextSource& source);
absl::StatusOr<FileContents> ReadRawvf(TextSource& source);

}  // namespace noguess

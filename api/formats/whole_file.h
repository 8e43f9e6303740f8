#pragma once

#include "noguess/api/formats/format.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

// The format, if `source` is a file of one game and not a list of boards. Nothing may have been
// read from it, and nothing is.
const Format* WholeFileFormat(TextSource& source);

// Errors name the file and the format.
absl::StatusOr<FileContents> ReadWholeFile(const Format& format, TextSource& source);

// The same for one part of the contents, which must be there.
template <typename Part>
absl::StatusOr<Part> ReadWholeFile(const Format& format, TextSource& source,
                                   absl::StatusOr<Part> FileContents::*part) {
  NOGUESS_ASSIGN(FileContents contents, ReadWholeFile(format, source));
  NOGUESS_TRY(Located(source.name(), (contents.*part).status()));
  return std::move(contents.*part);
}

}  // namespace noguess

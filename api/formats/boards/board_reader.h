#pragma once

#include "noguess/api/calls/record.h"
#include "noguess/api/calls/rows.h"
#include "noguess/api/io/text_source.h"

namespace noguess {

// Reads boards in any format that we know, and any mix of them, one at a time. They come without
// level or metrics, and never as guess-free: see Appraise.
// `assumed` is for rows of text that do not say.
// INVALID_ARGUMENT, naming the file, line and cause, for a fault or a file without boards.
absl::Status ReadBoards(TextSource source, const BoardVisitor& visit, Joins assumed = {});

}  // namespace noguess

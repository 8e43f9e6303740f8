#pragma once

#include "noguess/api/calls/record.h"
#include "noguess/api/formats/drawings/scanner.h"

namespace noguess {

// Such as a share code, and so no row of a grid.
bool IsOneLineBoard(const std::string& line);

// Reads boards in any format that we know, one at a time. They come without level or metrics, and
// never as guess-free: see Appraise.
// INVALID_ARGUMENT, naming the file, line and cause, for a fault or a file without boards.
absl::Status ReadBoards(TextSource source, const BoardVisitor& visit,
                        const Assumptions& assumed = {});

}  // namespace noguess

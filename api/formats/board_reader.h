#pragma once

#include <functional>
#include <string>

#include "noguess/api/files/text_source.h"
#include "noguess/api/formats/record.h"

namespace noguess {

// Gets each board with its place, such as "boards.txt:12". An error ends the reading.
using BoardVisitor = std::function<absl::Status(BoardRecord record, const std::string& where)>;

// Reads boards in any format that we know, and any mix of them, one at a time. They come without
// level or metrics, and never as guess-free: see Appraise.
// INVALID_ARGUMENT, naming the file, line and cause, for a fault or a file without boards.
absl::Status ReadBoards(TextSource source, const BoardVisitor& visit);

}  // namespace noguess

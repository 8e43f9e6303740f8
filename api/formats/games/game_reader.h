#pragma once

#include <functional>
#include <string>
#include <vector>

#include "noguess/api/formats/file_contents.h"
#include "noguess/api/io/text_source.h"

namespace noguess {

// Moves such as "open E5", "flag 0,1" and "chord B2", parted by lines, commas or semicolons.
// A cell alone is opened, but is refused as unclear after a flag or chord on its line. Moves may be
// numbered, or stand under a header.
absl::StatusOr<std::vector<Move>> ReadMoves(TextSource source);

// A recording or save, or games as JSON objects shaped like ReplayGameRequest.
absl::Status ReadGames(
    TextSource source,
    const std::function<absl::Status(const RecordedGame&, const std::string& where)>& visit);

}  // namespace noguess

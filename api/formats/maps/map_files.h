#pragma once

#include <string>

#include "noguess/api/io/text_source.h"

// A map that is to be played on, from where a user has it to its code.

namespace noguess {

// GeoJSON, a Tametsi level, or a code. Any mines and clues in it are passed over.
absl::StatusOr<std::string> ReadMapFile(TextSource source);
// `text` is a code itself, or the path of such a file.
absl::StatusOr<std::string> LoadMap(const std::string& text);
// In a recipe or a schedule: that, with a path from the folder of `json`'s file, or GeoJSON.
absl::StatusOr<std::string> LoadMap(const Json& json);

}  // namespace noguess

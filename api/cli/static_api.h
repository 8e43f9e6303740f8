#pragma once

#include <filesystem>

#include "noguess/api/store/daily/daily_boards.h"

// A folder with the API's own paths, for a bucket that stands in for the server.

namespace noguess {

// Where the folders of the dates are, each with a file for each density.
inline std::filesystem::path DailiesFolder(const std::filesystem::path& root) {
  return root / "v1" / "daily";
}

// Writes v1/daily/index.json, a calendar of all the dailies that are there, also from earlier
// exports; and v1/schedule, up to the last of them.
absl::Status WriteIndexAndSchedule(const std::filesystem::path& root, DailyBoards& dailies);

}  // namespace noguess

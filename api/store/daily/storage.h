#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "noguess/api/store/daily/daily_boards.h"

namespace noguess {

// Where the dailies come from, as the flags say. Empty means the default.
struct StorageOptions {
  std::string data_folder;
  std::string archive_url;
  std::string secret_file;
  std::string schedule_file;
  std::string clock_file;
  std::string game;
  // Whether they are a server's own. Otherwise, on a host with the packaged service, the user's
  // default folder is more likely a slip than meant.
  bool of_server = false;
  std::function<void(const std::string& path)> on_new_secret = [](const std::string&) {};
};

// Whether a missing data folder, secret and archive are made.
enum class IfMissing : uint8_t { kCreate, kLeave };

// The given folder, or the XDG one.
absl::StatusOr<std::filesystem::path> DataFolder(const StorageOptions& options);

// The given file, or that of the data folder.
absl::StatusOr<std::filesystem::path> SecretPath(const StorageOptions& options);
// INVALID_ARGUMENT if they name a data folder or an SQLite file that is not there.
absl::Status CheckNamedPlacesExist(const StorageOptions& options);
// Whether they lead only to a data folder with nothing in it yet.
bool IsUnusedFolder(const StorageOptions& options);

// With kLeave, a missing SQLite file gives a null archive, and the game's name is only compared.
absl::StatusOr<std::unique_ptr<Archive>> OpenArchive(const StorageOptions& options,
                                                     IfMissing if_missing);

// A default secret that is missing comes back as an error in its place: NOT_FOUND with kLeave, and
// FAILED_PRECONDITION beside an archive that has boards, where it is never made anew.
absl::StatusOr<DailyBoards::Options> OpenStorage(const StorageOptions& options,
                                                 IfMissing if_missing);

// With no secret yet, the one that a new data folder would take.
absl::StatusOr<Schedule> ScheduleInForce(const StorageOptions& options);

// Whether a server could store its secret and its boards. `opened` is from OpenStorage.
absl::Status CheckCanPublish(const StorageOptions& options, const DailyBoards::Options& opened);

}  // namespace noguess

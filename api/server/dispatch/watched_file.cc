#include "noguess/api/server/dispatch/watched_file.h"

#include <sys/stat.h>

#include <utility>

#include "noguess/api/io/system.h"
#include "noguess/api/text/text.h"

namespace noguess {

WatchedFile::WatchedFile(const char* kind, std::string path, Load load, Monitor& monitor)
    : kind_(kind),
      path_(std::move(path)),
      load_(std::move(load)),
      monitor_(monitor),
      seen_(StampOf(path_)),
      watched_(seen_ != Stamp()) {
  monitor_.SetReloadFailed(kind_, false);
}

WatchedFile::Stamp WatchedFile::StampOf(const std::string& path) {
  struct stat file {};
  if (stat(path.c_str(), &file) != 0 || !S_ISREG(file.st_mode)) return {};
  return {static_cast<int64_t>(file.st_dev), static_cast<int64_t>(file.st_ino), file.st_size,
          ChangeTimeOf(file).tv_sec, ChangeTimeOf(file).tv_nsec};
}

void WatchedFile::Look(bool at_once) {
  constexpr auto kRetryGap = std::chrono::seconds(5);
  if (!watched_) return;
  const Stamp stamp = StampOf(path_);
  const bool settled = std::exchange(seen_, stamp) == stamp;
  if (!at_once && (!settled || (stamp == loaded_ && retry_at_.Check().ok()))) return;
  if (std::exchange(loaded_, stamp) != stamp || at_once) errors_.Forget();
  const absl::StatusOr<bool> changed =
      stamp == Stamp() ? absl::NotFoundError(path_ + " is gone, or no longer a file")
                       : load_(path_);
  retry_at_ = changed.ok() ? Deadline() : Deadline::After(kRetryGap);
  monitor_.SetReloadFailed(kind_, !changed.ok());
  errors_.Note(Located(kind_, changed.status()));
  if (changed.ok() && *changed) LogInfo("reloaded", {{"file", kind_}});
}

}  // namespace noguess

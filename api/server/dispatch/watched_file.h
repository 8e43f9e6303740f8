#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "noguess/api/io/log.h"
#include "noguess/api/server/dispatch/monitor.h"

namespace noguess {

// A file of settings that is read again when it changes, in place or behind a link. For one thread.
class WatchedFile {
 public:
  // Takes up the file, and says whether that changed anything. An error leaves all as it was.
  using Load = std::function<absl::StatusOr<bool>(const std::string& path)>;

  // `kind` names it in the log and the metrics. Only a regular file is watched: not a built-in
  // name, and not a pipe, which can be read only once.
  WatchedFile(const char* kind, std::string path, Load load, Monitor& monitor);

  // For a few times a second. A change is taken up once two looks agree, as the file may be half
  // written; with `at_once`, it is read whatever it looks like.
  void Look(bool at_once);

 private:
  // All zero if it is not a regular file.
  using Stamp = std::array<int64_t, 5>;
  static Stamp StampOf(const std::string& path);

  const char* kind_;
  const std::string path_;
  const Load load_;
  Monitor& monitor_;
  Stamp seen_;
  const bool watched_;
  // Nothing at first, since the file may have changed after the server read it.
  std::optional<Stamp> loaded_;
  // The cause of a failure may lie outside the file, and pass.
  Deadline retry_at_;
  RepeatingError errors_{"reload_failed"};
};

}  // namespace noguess

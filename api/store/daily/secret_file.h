#pragma once

#include <filesystem>
#include <string>

#include "absl/status/statusor.h"

namespace noguess {

// The key that a secret's file holds.
absl::StatusOr<std::string> ReadSecret(const std::filesystem::path& path);

// The file that names the schedule which goes with a secret.
inline std::filesystem::path ScheduleRecordOf(std::filesystem::path secret) {
  return secret += ".schedule";
}

// A random secret, and its record. If two first runs race, both read the winner's.
absl::Status MakeSecret(const std::filesystem::path& path);

}  // namespace noguess

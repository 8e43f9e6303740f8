#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"

namespace noguess {

// Printable ASCII without spaces.
bool IsToken(std::string_view text);

// The tokens of a file, one to a line; blank lines and those that start with # are skipped.
absl::StatusOr<std::vector<std::string>> ReadTokenFile(const std::string& path);

}  // namespace noguess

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

// The same for a file that may be half written. It is an error if it ends, with no newline, in a
// short token that is not among those `in_force`.
absl::StatusOr<std::vector<std::string>> RereadTokenFile(const std::string& path,
                                                         const std::vector<std::string>& in_force);

}  // namespace noguess

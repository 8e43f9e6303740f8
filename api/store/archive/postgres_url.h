#pragma once

#include <map>
#include <string>

#include "absl/status/statusor.h"

namespace noguess {

// libpq's settings by keyword.
using PostgresSettings = std::map<std::string, std::string>;

// It looks up no name, and no error holds any part of the password.
absl::StatusOr<PostgresSettings> ParsePostgresUrl(const std::string& url);

// Gives libpq 15 the system's authorities: for sslrootcert=system, which it does not know, and for
// sslmode=verify-full where the user has named none.
absl::Status TrustSystemRoots(PostgresSettings& settings);

}  // namespace noguess

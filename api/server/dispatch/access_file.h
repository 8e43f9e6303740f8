#pragma once

#include <optional>
#include <string>
#include <vector>

#include "noguess/api/service/scope.h"
#include "noguess/api/text/json.h"

namespace noguess {

// The names of those without a token, and of those with one from the token file.
inline constexpr const char* kAnonymousCaller = "anonymous";
inline constexpr const char* kTokenFileCaller = "token";

struct Rate {
  double calls_per_second = 1;
  // How many calls may come at once, after a pause.
  double burst = 1;

  friend bool operator==(Rate, Rate) = default;
};

struct CallerRule {
  std::string name;
  std::vector<std::string> tokens;
  Scopes scopes;
  std::optional<Rate> rate;

  friend bool operator==(const CallerRule&, const CallerRule&) = default;
};

struct AccessFile {
  std::vector<CallerRule> callers;
  CallerRule anonymous = {kAnonymousCaller};

  friend bool operator==(const AccessFile&, const AccessFile&) = default;
};

// Errors name the line, and never a token.
absl::StatusOr<AccessFile> ParseAccessFile(const Json& json);
absl::StatusOr<AccessFile> LoadAccessFile(const std::string& path);

}  // namespace noguess

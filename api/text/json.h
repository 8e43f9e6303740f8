#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"

namespace noguess {

// A JSON value from a user's file. It knows its line, so that errors can name it, and finds keys in
// any of camelCase, snake_case and kebab-case.
struct Json {
  enum class Type : uint8_t { kNull, kScalar, kList, kObject };

  // Comments are allowed; a key that stands twice is not.
  static absl::StatusOr<Json> Parse(std::string_view text, const std::string& file,
                                    int first_line = 1, int most_values = INT32_MAX);

  // Null if the key is missing or its value is null.
  const Json* Find(std::string_view name) const;
  // Errors name the file, the line and the key.
  absl::StatusOr<std::optional<std::string>> Text(std::string_view name) const;
  absl::StatusOr<int> Int(std::string_view name, int if_missing) const;
  absl::StatusOr<bool> Bool(std::string_view name) const;
  // The items of a list; a single value counts as a list of one.
  std::vector<const Json*> Items(std::string_view name) const;
  // An error unless this is an object whose keys are all among `allowed`.
  absl::Status CheckKeys(const std::vector<std::string>& allowed) const;
  absl::Status Error(const std::string& message) const;

  Type type = Type::kNull;
  // "file:line".
  std::string where;
  // As written, if this is a member of an object.
  std::string key;
  // A string, a number or a truth value, as text.
  std::string text;
  std::vector<Json> children;
};

}  // namespace noguess

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "noguess/api/calls/order_text.h"
#include "noguess/api/text/json.h"
#include "noguess/api/text/json_writer.h"

// What schedules and recipes share. A key that they do not have is an error.

namespace noguess {

// FAILED_PRECONDITION if the file says that it is from a later release.
absl::Status CheckFormatVersion(const Json& json, int newest = 1);

// Recipes and schedules are stored data, so one that names no generator version keeps the boards
// that it has always had. Each order gets the oldest version that has all its keys and values.
//
// The oldest that has the keys of `text`.
int OldestVersionWithKeys(const OrderText& text);
// `spec` in the version that it names, or else in the oldest from `least_version` on that takes it.
absl::StatusOr<Order> OrderFromVersion(int least_version, v1::BoardSpec spec);
// The `generatorVersion` of a file, a period or a density. Without one, it is `inherited`.
absl::StatusOr<int> NamedVersion(const Json& json, int inherited = 0);

// The items of a list, or a single value, joined with commas. Nothing if the key is missing.
absl::StatusOr<std::optional<std::string>> ListText(const Json& json, const char* key);
absl::StatusOr<std::optional<std::string>> FieldText(const Json& json, const char* key,
                                                     const OrderField& field);
// `text` is from the field's `write`.
void WriteFieldText(const OrderField& field, const std::string& text, JsonWriter& json);

}  // namespace noguess

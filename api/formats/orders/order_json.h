#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "noguess/api/calls/order_fields.h"
#include "noguess/api/io/json.h"
#include "noguess/api/io/json_writer.h"

// What schedules and recipes share. A key that they do not have is an error.

namespace noguess {

// FAILED_PRECONDITION if the file says that it is from a later release.
absl::Status CheckFormatVersion(const Json& json, int newest = 1);

// The items of a list, or a single value, joined with commas. Nothing if the key is missing.
absl::StatusOr<std::optional<std::string>> ListText(const Json& json, const char* key);
absl::StatusOr<std::optional<std::string>> FieldText(const Json& json, const char* key,
                                                     const OrderField& field);
// `text` is from the field's `write`.
void WriteFieldText(const OrderField& field, const std::string& text, JsonWriter& json);

}  // namespace noguess

#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "noguess/api/calls/fields.h"
#include "noguess/solver/deadline.h"

// Messages in the proto3 mapping of JSON: on one line, with zero values written out.

namespace noguess {

// It is written after `before`.
std::string ToJson(const Fields& fields, std::string before = "");
inline std::string ToJson(Message message, std::string before = "") {
  return ToJson(message.fields(), std::move(before));
}
// For one that may be huge.
absl::StatusOr<std::string> ToJson(Message message, const Deadline& deadline);

// Keys may be in camelCase or snake_case. Errors are MALFORMED_REQUEST, with the field at fault.
absl::Status FromJson(std::string_view json, Message message, Reading reading = {});

}  // namespace noguess

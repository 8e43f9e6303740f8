#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "noguess/api/calls/fields.h"
#include "noguess/solver/deadline.h"

// Messages in the proto3 mapping of JSON: on one line, with zero values written out.

namespace noguess {

// For files of boards and for the libraries. It is written after `before`.
std::string ToJson(Message message, std::string before = "");

// For the service's replies. Their fractions have the digits that Protobuf prints, so that a daily
// has the same bytes and the same ETag from every release.
std::string ToReplyJson(const Fields& fields);
inline std::string ToReplyJson(Message message) { return ToReplyJson(message.fields()); }
// The same for one that may be huge.
absl::StatusOr<std::string> ToReplyJson(Message message, const Deadline& deadline);

// Keys may be in camelCase or snake_case. Errors are MALFORMED_REQUEST, with the field at fault.
absl::Status FromJson(std::string_view json, Message message, Reading reading = {});

}  // namespace noguess

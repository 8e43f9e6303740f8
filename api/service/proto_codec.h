#pragma once

#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "noguess/api/calls/fields.h"

// Messages in Protobuf's binary form.

namespace noguess {

std::string FieldsToProto(const Fields& fields);
inline std::string ToProto(Message message) { return FieldsToProto(message.fields()); }
// Fields that it does not know are passed over.
absl::Status FromProto(std::string_view bytes, Message message, Reading reading = {});

}  // namespace noguess

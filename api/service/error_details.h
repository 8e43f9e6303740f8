#pragma once

#include <string>

#include "noguess/api/calls/errors.h"

// Errors as google.rpc.Status in Protobuf. Debian has no protos of google.rpc, so their few fields
// are listed here.

namespace noguess {

std::string DetailProto(ErrorDetail detail, const absl::Status& error);
std::string StatusProto(const absl::Status& error);

}  // namespace noguess

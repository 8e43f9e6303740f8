#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/time/time.h"
#include "noguess/api/service/encoding.h"

// Errors as google.rpc.Status, with details that a client can translate. Debian has no protos of
// google.rpc, so their few fields are written out here.

namespace noguess {

// Notes which field of such a request is at fault, if the message begins with one.
absl::Status WithFieldOf(const Message& request_type, absl::Status error);

absl::Status WithWait(absl::Duration wait, absl::Status error);
// How long to wait before trying again, in whole milliseconds, if the error says.
std::optional<absl::Duration> WaitOf(const absl::Status& error);

struct ErrorDetail {
  // Such as google.rpc.ErrorInfo.
  std::string type;
  std::string proto;
  // Without the braces.
  std::string json_members;
};

// ErrorInfo; then BadRequest if it has a field, and RetryInfo if it has a wait.
std::vector<ErrorDetail> DetailsOf(const absl::Status& error);

std::string StatusJson(const absl::Status& error);
std::string StatusProto(const absl::Status& error);

}  // namespace noguess

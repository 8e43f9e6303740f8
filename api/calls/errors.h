#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/time/time.h"
#include "noguess/api/text/json_writer.h"

// Errors as google.rpc.Status in JSON, with details that a client can act on.

namespace noguess {

// Marks an error that may pass if the call is made again after `wait`.
absl::Status WithWait(absl::Duration wait, absl::Status error);
inline constexpr absl::Duration kWaitWhenBusy = absl::Seconds(1);
// In whole milliseconds.
std::optional<absl::Duration> WaitOf(const absl::Status& error);

enum class ErrorDetail : uint8_t { kErrorInfo, kBadRequest, kRetryInfo };

// ErrorInfo; then BadRequest if it has a field, and RetryInfo if it has a wait.
std::vector<ErrorDetail> DetailsOf(const absl::Status& error);
// Such as google.rpc.ErrorInfo.
std::string TypeOf(ErrorDetail detail);
// Into an object that is open.
void WriteMembers(ErrorDetail detail, const absl::Status& error, JsonWriter& json);

// gRPC's clients take only 8 KiB of trailers, in which the message already stands once.
std::string MessageUnlessLong(const absl::Status& error);

JsonWriter& WriteStatus(const absl::Status& error, JsonWriter& json);
std::string StatusJson(const absl::Status& error);

inline constexpr const char* kTypeUrlPrefix = "type.googleapis.com/";
inline constexpr const char* kErrorDomain = "noguess";

}  // namespace noguess

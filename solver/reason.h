#pragma once

#include <string>

#include "absl/status/status.h"
#include "absl/strings/cord.h"

// An error's wording may change. Its reason, such as TOO_MANY_MINES, never does.

namespace noguess {

inline constexpr const char* kReasonPayload = "noguess/reason";

inline absl::Status Because(const char* reason, absl::Status error) {
  error.SetPayload(kReasonPayload, absl::Cord(reason));
  return error;
}

// The name of its code, if it was given none.
inline std::string ReasonOf(const absl::Status& error) {
  const auto reason = error.GetPayload(kReasonPayload);
  return reason ? std::string(*reason) : absl::StatusCodeToString(error.code());
}

// The same code and reason.
inline absl::Status Reworded(const absl::Status& error, const std::string& message) {
  absl::Status reworded(error.code(), message);
  error.ForEachPayload(
      [&](absl::string_view key, const absl::Cord& value) { reworded.SetPayload(key, value); });
  return reworded;
}

}  // namespace noguess

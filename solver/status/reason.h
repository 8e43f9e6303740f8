#pragma once

#include <cstdint>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"

// An error's wording may change. Its reason and the field at fault are data, and never do.

namespace noguess {

enum class Reason : uint8_t {
  kMalformedRequest,
  kRequestTooLarge,
  kMissingField,
  kTooLong,
  kDateNotBegun,
  kDateBeforeSchedule,
  kUnknownDensity,
  kUnknownTimeZone,
  kSideOutOfRange,
  kTooManyMines,
  kCellOffBoard,
  kNoLayoutExists,
  kOutOfReach,
  kTooManyBoards,
  kOutOfLayouts,
  kDamagedCode,
  kStartOnMine,
  kGameAlreadyOver,
  kTimesConflict,
  kNumbersConflict,
  kTotalConflicts,
  kTooTangled,
  kNotGuessFree,
  kOtherGrid,
  kDateHasBegun,
  kNoSuchPin,
  kTooManyPins,
  kNoArchive,
  kTokenMissing,
  kTokenUnknown,
  kScopeMissing,
  kRateLimited,
  kServerBusy,
  kMemoryLimit,
  kServerStopping,
  kArchiveUnavailable,
};

// With the code that goes with `reason`. Unless `field` is empty, the message is "field: text".
absl::Status Refusal(const std::string& field, Reason reason, const std::string& text);
// INVALID_ARGUMENT, with no reason of its own.
absl::Status Refusal(const std::string& field, const std::string& text);

// The caller's `field`, such as "board.start", is at fault.
template <typename... Words>
absl::Status Invalid(const std::string& field, Reason reason, const Words&... words) {
  return Refusal(field, reason, absl::StrCat(words...));
}
template <typename... Words>
absl::Status Invalid(const std::string& field, const Words&... words) {
  return Refusal(field, absl::StrCat(words...));
}
// No one field is.
template <typename... Words>
absl::Status Because(Reason reason, const Words&... words) {
  return Refusal("", reason, absl::StrCat(words...));
}

bool HasReason(const absl::Status& error, Reason reason);
// Such as TOO_MANY_MINES; the name of its code, if it has none.
std::string ReasonOf(const absl::Status& error);
// Empty if there is none.
std::string FieldOf(const absl::Status& error);

// Of an error that Invalid has just made: its message without the field.
std::string TextOf(const absl::Status& error);

// Each of these keeps all else of the error, and leaves OK as it is.
absl::Status Reworded(const absl::Status& error, const std::string& message);
absl::Status WithCode(absl::StatusCode code, const absl::Status& error);
absl::Status Blaming(const std::string& field, absl::Status error);
// For an error that Invalid has just made. Its message names the new field too.
absl::Status Renamed(const std::string& field, const absl::Status& error);
// The field at fault lies within `parent`. For input that is bad as a whole, it is `parent`.
absl::Status InField(const std::string& parent, absl::Status error);

}  // namespace noguess

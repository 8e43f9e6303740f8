#include "noguess/solver/status/reason.h"

#include <algorithm>
#include <array>

#include "absl/strings/cord.h"

namespace noguess {
namespace {

using Code = absl::StatusCode;

constexpr const char* kReasonPayload = "noguess/reason";
constexpr const char* kFieldPayload = "noguess/field";

struct ReasonRow {
  Reason reason;
  const char* name;
  Code code = Code::kInvalidArgument;
};

constexpr std::array kReasons = {
    ReasonRow{Reason::kMalformedRequest, "MALFORMED_REQUEST"},
    ReasonRow{Reason::kRequestTooLarge, "REQUEST_TOO_LARGE"},
    ReasonRow{Reason::kMissingField, "MISSING_FIELD"},
    ReasonRow{Reason::kTooLong, "TOO_LONG"},
    ReasonRow{Reason::kDateNotBegun, "DATE_NOT_BEGUN", Code::kOutOfRange},
    ReasonRow{Reason::kDateBeforeSchedule, "DATE_BEFORE_SCHEDULE", Code::kOutOfRange},
    ReasonRow{Reason::kUnknownDensity, "UNKNOWN_DENSITY"},
    ReasonRow{Reason::kUnknownTimeZone, "UNKNOWN_TIME_ZONE"},
    ReasonRow{Reason::kSideOutOfRange, "SIDE_OUT_OF_RANGE"},
    ReasonRow{Reason::kTooManyMines, "TOO_MANY_MINES"},
    ReasonRow{Reason::kCellOffBoard, "CELL_OFF_BOARD"},
    ReasonRow{Reason::kNoLayoutExists, "NO_LAYOUT_EXISTS", Code::kFailedPrecondition},
    ReasonRow{Reason::kOutOfReach, "OUT_OF_REACH", Code::kFailedPrecondition},
    ReasonRow{Reason::kTooManyBoards, "TOO_MANY_BOARDS"},
    ReasonRow{Reason::kOutOfLayouts, "OUT_OF_LAYOUTS", Code::kFailedPrecondition},
    ReasonRow{Reason::kDamagedCode, "DAMAGED_CODE"},
    ReasonRow{Reason::kStartOnMine, "START_ON_MINE"},
    ReasonRow{Reason::kGameAlreadyOver, "GAME_ALREADY_OVER"},
    ReasonRow{Reason::kTimesConflict, "TIMES_CONFLICT"},
    ReasonRow{Reason::kNumbersConflict, "NUMBERS_CONFLICT"},
    ReasonRow{Reason::kTotalConflicts, "TOTAL_CONFLICTS"},
    ReasonRow{Reason::kTooTangled, "TOO_TANGLED", Code::kDeadlineExceeded},
    ReasonRow{Reason::kNotGuessFree, "NOT_GUESS_FREE"},
    ReasonRow{Reason::kOtherGrid, "OTHER_GRID"},
    ReasonRow{Reason::kDateHasBegun, "DATE_HAS_BEGUN", Code::kFailedPrecondition},
    ReasonRow{Reason::kNoSuchPin, "NO_SUCH_PIN", Code::kNotFound},
    ReasonRow{Reason::kTooManyPins, "TOO_MANY_PINS", Code::kFailedPrecondition},
    ReasonRow{Reason::kNoArchive, "NO_ARCHIVE", Code::kFailedPrecondition},
    ReasonRow{Reason::kTokenMissing, "TOKEN_MISSING", Code::kUnauthenticated},
    ReasonRow{Reason::kTokenUnknown, "TOKEN_UNKNOWN", Code::kUnauthenticated},
    ReasonRow{Reason::kScopeMissing, "SCOPE_MISSING", Code::kPermissionDenied},
    ReasonRow{Reason::kRateLimited, "RATE_LIMITED", Code::kResourceExhausted},
    ReasonRow{Reason::kServerBusy, "SERVER_BUSY", Code::kResourceExhausted},
    ReasonRow{Reason::kMemoryLimit, "MEMORY_LIMIT", Code::kResourceExhausted},
    ReasonRow{Reason::kServerStopping, "SERVER_STOPPING", Code::kUnavailable},
    ReasonRow{Reason::kArchiveUnavailable, "ARCHIVE_UNAVAILABLE", Code::kUnavailable},
};
static_assert(std::ranges::is_sorted(kReasons, {}, &ReasonRow::reason) &&
              kReasons.size() == static_cast<size_t>(kReasons.back().reason) + 1);

absl::Status WithPayloadsOf(const absl::Status& error, absl::Status other) {
  if (error.ok()) return error;
  error.ForEachPayload(
      [&](absl::string_view key, const absl::Cord& value) { other.SetPayload(key, value); });
  return other;
}

}  // namespace

absl::Status Refusal(const std::string& field, const std::string& text) {
  return Blaming(field, absl::InvalidArgumentError(field.empty() ? text : field + ": " + text));
}

absl::Status Refusal(const std::string& field, Reason reason, const std::string& text) {
  const ReasonRow& row = kReasons.at(static_cast<size_t>(reason));
  absl::Status error = WithCode(row.code, Refusal(field, text));
  error.SetPayload(kReasonPayload, absl::Cord(row.name));
  return error;
}

bool HasReason(const absl::Status& error, Reason reason) {
  return !error.ok() && ReasonOf(error) == kReasons.at(static_cast<size_t>(reason)).name;
}

std::string ReasonOf(const absl::Status& error) {
  const auto reason = error.GetPayload(kReasonPayload);
  return reason ? std::string(*reason) : absl::StatusCodeToString(error.code());
}

std::string FieldOf(const absl::Status& error) {
  return std::string(error.GetPayload(kFieldPayload).value_or(absl::Cord()));
}

std::string TextOf(const absl::Status& error) {
  const size_t field = FieldOf(error).size();
  return std::string(error.message().substr(field == 0 ? 0 : field + 2));
}

absl::Status Reworded(const absl::Status& error, const std::string& message) {
  return WithPayloadsOf(error, {error.code(), message});
}

absl::Status WithCode(absl::StatusCode code, const absl::Status& error) {
  return WithPayloadsOf(error, {code, error.message()});
}

absl::Status Blaming(const std::string& field, absl::Status error) {
  if (!error.ok()) error.SetPayload(kFieldPayload, absl::Cord(field));
  return error;
}

absl::Status Renamed(const std::string& field, const absl::Status& error) {
  return Blaming(field, Reworded(error, absl::StrCat(field, ": ", TextOf(error))));
}

absl::Status InField(const std::string& parent, absl::Status error) {
  const std::string field = FieldOf(error);
  if (field.empty() && !absl::IsInvalidArgument(error)) return error;
  return Blaming(field.empty() ? parent : absl::StrCat(parent, ".", field), std::move(error));
}

}  // namespace noguess

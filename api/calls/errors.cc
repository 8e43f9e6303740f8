#include "noguess/api/calls/errors.h"

#include <array>

#include "absl/strings/cord.h"
#include "absl/strings/numbers.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

constexpr const char* kWaitPayload = "noguess/wait-ms";

}  // namespace

absl::Status WithWait(absl::Duration wait, absl::Status error) {
  const int64_t milliseconds = absl::ToInt64Milliseconds(absl::Ceil(wait, absl::Milliseconds(1)));
  error.SetPayload(kWaitPayload, absl::Cord(absl::StrCat(milliseconds)));
  return error;
}

std::optional<absl::Duration> WaitOf(const absl::Status& error) {
  int64_t milliseconds = 0;
  if (!absl::SimpleAtoi(std::string(error.GetPayload(kWaitPayload).value_or(absl::Cord())),
                        &milliseconds))
    return std::nullopt;
  return absl::Milliseconds(milliseconds);
}

std::vector<ErrorDetail> DetailsOf(const absl::Status& error) {
  std::vector<ErrorDetail> details = {ErrorDetail::kErrorInfo};
  if (!FieldOf(error).empty()) details.push_back(ErrorDetail::kBadRequest);
  if (WaitOf(error)) details.push_back(ErrorDetail::kRetryInfo);
  return details;
}

std::string TypeOf(ErrorDetail detail) {
  constexpr std::array kNames = {"ErrorInfo", "BadRequest", "RetryInfo"};
  return absl::StrCat("google.rpc.", kNames.at(static_cast<size_t>(detail)));
}

std::string MessageUnlessLong(const absl::Status& error) {
  return error.message().size() > 1024 ? "" : ToUtf8(std::string(error.message()));
}

void WriteMembers(ErrorDetail detail, const absl::Status& error, JsonWriter& json) {
  const std::string field = FieldOf(error);
  if (detail == ErrorDetail::kErrorInfo) {
    json.Add("reason", ReasonOf(error)).Add("domain", kErrorDomain).Key("metadata").Object();
    if (!field.empty()) json.Add("field", field);
    json.End();
  } else if (detail == ErrorDetail::kBadRequest) {
    json.Key("fieldViolations").List().Object();
    json.Add("field", field).Add("description", MessageUnlessLong(error)).End().End();
  } else if (const std::optional<absl::Duration> wait = WaitOf(error)) {
    const int64_t milliseconds = absl::ToInt64Milliseconds(*wait);
    json.Add("retryDelay", absl::StrCat(milliseconds / 1000, ".",
                                        absl::Dec(milliseconds % 1000, absl::kZeroPad3), "s"));
  }
}

JsonWriter& WriteStatus(const absl::Status& error, JsonWriter& json) {
  json.Object().Add("code", error.raw_code()).Add("message", std::string(error.message()));
  json.Key("details").List();
  for (const ErrorDetail detail : DetailsOf(error)) {
    WriteMembers(detail, error, json.Object().Add("@type", kTypeUrlPrefix + TypeOf(detail)));
    json.End();
  }
  return json.End().End();
}

std::string StatusJson(const absl::Status& error) {
  JsonWriter json;
  return WriteStatus(error, json).Finish();
}

}  // namespace noguess

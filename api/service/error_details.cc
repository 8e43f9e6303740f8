#include "noguess/api/service/error_details.h"

#include "noguess/api/service/messages.h"
#include "noguess/api/service/proto_codec.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

// An entry of a map, a FieldViolation, or an Any.
struct TwoTexts {
  std::string first;
  std::string second;

  friend Fields FieldsOf(TwoTexts& pair) { return {{1, "", pair.first}, {2, "", pair.second}}; }
};

}  // namespace

std::string DetailProto(ErrorDetail detail, const absl::Status& error) {
  const std::string field = FieldOf(error);
  if (detail == ErrorDetail::kErrorInfo) {
    TwoTexts head{ReasonOf(error), kErrorDomain};
    std::vector<TwoTexts> metadata(field.empty() ? 0 : 1, {"field", field});
    return ToProto(head) + FieldsToProto({{3, "metadata", metadata}});
  }
  if (detail == ErrorDetail::kBadRequest) {
    TwoTexts violation{field, MessageUnlessLong(error)};
    return FieldsToProto({{1, "fieldViolations", violation}});
  }
  const int64_t milliseconds = absl::ToInt64Milliseconds(WaitOf(error).value_or(absl::Duration()));
  // A Duration has the same fields.
  v1::Timestamp delay{milliseconds / 1000, static_cast<int>(milliseconds % 1000) * 1'000'000};
  return FieldsToProto({{1, "retryDelay", delay}});
}

std::string StatusProto(const absl::Status& error) {
  int code = error.raw_code();
  std::string message = MessageUnlessLong(error);
  std::vector<TwoTexts> details;
  for (const ErrorDetail detail : DetailsOf(error))
    details.push_back({kTypeUrlPrefix + TypeOf(detail), DetailProto(detail, error)});
  return FieldsToProto({{1, "code", code}, {2, "message", message}, {3, "details", details}});
}

}  // namespace noguess

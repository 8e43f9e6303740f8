#include "noguess/api/service/error_details.h"

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>
#include <google/protobuf/unknown_field_set.h>

#include <array>
#include <variant>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "noguess/api/io/text.h"
#include "noguess/solver/reason.h"

namespace noguess {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::FieldDescriptor;

constexpr const char* kFieldPayload = "noguess/field";
constexpr const char* kWaitPayload = "noguess/wait-ms";
constexpr const char* kTypePrefix = "type.googleapis.com/";

// What the library calls a field, and what some request does.
constexpr std::array<std::pair<const char*, const char*>, 3> kOtherNames = {
    {{"size", "width"}, {"start", "click"}, {"exclude", "excluded_shapes"}}};

// The way to the field `name`, which may lie in a message within `type`. Empty if there is none.
std::vector<const FieldDescriptor*> WayTo(const std::string& name, const Descriptor& type) {
  if (const FieldDescriptor* field = type.FindFieldByName(name)) return {field};
  for (const auto& [ours, theirs] : kOtherNames) {
    if (name == ours && type.FindFieldByName(theirs) != nullptr)
      return {type.FindFieldByName(theirs)};
  }
  for (int i = 0; i < type.field_count(); ++i) {
    if (type.field(i)->message_type() == nullptr) continue;
    std::vector<const FieldDescriptor*> way = WayTo(name, *type.field(i)->message_type());
    if (way.empty()) continue;
    way.insert(way.begin(), type.field(i));
    return way;
  }
  return {};
}

// "sections[1].spec: width: 300 is out of range" gives sections[1].spec.width.
std::string FieldAtFault(absl::string_view message, const Descriptor* type) {
  // Protobuf's parser puts the place in brackets.
  constexpr absl::string_view kBeforePlace = " in JSON: (";
  if (const size_t at = message.find(kBeforePlace);
      absl::StartsWith(message, "request: ") && at != absl::string_view::npos)
    message =
        message.substr(at + kBeforePlace.size(), message.find(')') - at - kBeforePlace.size());
  std::vector<std::string> path;
  for (const absl::string_view word : absl::StrSplit(message, absl::ByAnyChar(":,."))) {
    const std::string step = Trim({word.data(), word.size()});
    const size_t index = std::min(step.find('['), step.size());
    const std::vector<const FieldDescriptor*> way = WayTo(step.substr(0, index), *type);
    if (way.empty()) break;
    for (const FieldDescriptor* field : way) path.push_back(field->name());
    path.back() += step.substr(index);
    type = way.back()->message_type();
    if (type == nullptr) break;
  }
  return absl::StrJoin(path, ".");
}

using WireField = std::pair<int, std::variant<int64_t, std::string>>;

std::string WireBytes(const std::vector<WireField>& fields) {
  google::protobuf::UnknownFieldSet set;
  for (const auto& [number, value] : fields) {
    if (const auto* text = std::get_if<std::string>(&value)) {
      set.AddLengthDelimited(number, *text);
    } else {
      set.AddVarint(number, std::get<int64_t>(value));
    }
  }
  std::string bytes;
  set.SerializeToString(&bytes);
  return bytes;
}

// gRPC's clients take only 8 KiB of trailers, in which the message already stands once.
std::string MessageUnlessLong(const absl::Status& error) {
  return error.message().size() > 1024 ? "" : ToUtf8(std::string(error.message()));
}

ErrorDetail ErrorInfo(const std::string& reason, const std::string& field) {
  std::vector<WireField> fields = {{1, reason}, {2, "noguess"}};
  if (!field.empty()) fields.emplace_back(3, WireBytes({{1, "field"}, {2, field}}));
  return {"google.rpc.ErrorInfo", WireBytes(fields),
          absl::StrFormat(R"("reason":"%s","domain":"noguess","metadata":{%s})", reason,
                          field.empty() ? "" : R"("field":)" + JsonString(field))};
}

ErrorDetail BadRequest(const std::string& field, const std::string& description) {
  return {"google.rpc.BadRequest", WireBytes({{1, WireBytes({{1, field}, {2, description}})}}),
          absl::StrFormat(R"("fieldViolations":[{"field":%s,"description":%s}])", JsonString(field),
                          JsonString(description))};
}

ErrorDetail RetryInfo(absl::Duration wait) {
  const int64_t milliseconds = absl::ToInt64Milliseconds(wait);
  return {
      "google.rpc.RetryInfo",
      WireBytes({{1, WireBytes({{1, milliseconds / 1000}, {2, milliseconds % 1000 * 1'000'000}})}}),
      absl::StrFormat(R"("retryDelay":"%d.%03ds")", milliseconds / 1000, milliseconds % 1000)};
}

}  // namespace

absl::Status WithFieldOf(const Message& request_type, absl::Status error) {
  if (!absl::IsInvalidArgument(error) && !absl::IsOutOfRange(error) &&
      !absl::IsFailedPrecondition(error))
    return error;
  const std::string field = FieldAtFault(error.message(), request_type.GetDescriptor());
  if (!field.empty()) error.SetPayload(kFieldPayload, absl::Cord(field));
  return error;
}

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
  const std::string field(error.GetPayload(kFieldPayload).value_or(absl::Cord()));
  std::vector<ErrorDetail> details = {ErrorInfo(ReasonOf(error), field)};
  if (!field.empty()) details.push_back(BadRequest(field, MessageUnlessLong(error)));
  if (const std::optional<absl::Duration> wait = WaitOf(error)) details.push_back(RetryInfo(*wait));
  return details;
}

std::string StatusJson(const absl::Status& error) {
  std::vector<std::string> details;
  for (const ErrorDetail& detail : DetailsOf(error))
    details.push_back(
        absl::StrFormat(R"({"@type":"%s%s",%s})", kTypePrefix, detail.type, detail.json_members));
  return absl::StrFormat(R"({"code":%d,"message":%s,"details":[%s]})", error.raw_code(),
                         JsonString(std::string(error.message())), absl::StrJoin(details, ","));
}

std::string StatusProto(const absl::Status& error) {
  std::vector<WireField> fields = {{1, int64_t{error.raw_code()}}, {2, MessageUnlessLong(error)}};
  for (const ErrorDetail& detail : DetailsOf(error))
    fields.emplace_back(3, WireBytes({{1, kTypePrefix + detail.type}, {2, detail.proto}}));
  return WireBytes(fields);
}

}  // namespace noguess

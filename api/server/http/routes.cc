#include "noguess/api/server/http/routes.h"

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>

#include <algorithm>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/io/text.h"
#include "noguess/solver/quote.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

using google::protobuf::FieldDescriptor;

bool IsField(const std::string& segment) { return segment.starts_with('{'); }

bool Matches(const Route& route, const Target& target) {
  return std::equal(route.segments.begin(), route.segments.end(), target.segments.begin(),
                    target.segments.end(), [](const std::string& wanted, const std::string& given) {
                      return IsField(wanted) ? !given.empty() : wanted == given;
                    });
}

const std::vector<Route>& Routes() {
  static const auto* const kRoutes = [] {
    auto* routes = new std::vector<Route>;
    for (const Rpc& rpc : Rpc::All()) {
      routes->push_back({&rpc, rpc.http_method, Split(rpc.http_path, "/"), false});
      routes->push_back({&rpc, "POST", {rpc.service, rpc.name}, true});
    }
    return routes;
  }();
  return *kRoutes;
}

absl::StatusOr<const FieldDescriptor*> ParameterNamed(std::string_view name,
                                                      const Message& message) {
  const google::protobuf::Descriptor& type = *message.GetDescriptor();
  for (int i = 0; i < type.field_count(); ++i) {
    if (type.field(i)->name() == name || type.field(i)->json_name() == name) return type.field(i);
  }
  std::string known;
  for (int i = 0; i < type.field_count(); ++i)
    absl::StrAppend(&known, i == 0 ? "; there are " : ", ", type.field(i)->json_name());
  return absl::InvalidArgumentError(absl::StrCat("unknown query parameter ", Quote(name), known));
}

absl::Status SetField(Message& message, const FieldDescriptor& field, const std::string& value) {
  const google::protobuf::Reflection& fields = *message.GetReflection();
  if (field.cpp_type() == FieldDescriptor::CPPTYPE_STRING) {
    fields.SetString(&message, &field, value);
  } else if (field.cpp_type() == FieldDescriptor::CPPTYPE_BOOL) {
    bool truth = true;
    if (!value.empty() && !absl::SimpleAtob(value, &truth))
      return absl::InvalidArgumentError(
          absl::StrCat(field.name(), ": ", Quote(value), " is not true or false"));
    fields.SetBool(&message, &field, truth);
  } else {
    NOGUESS_ASSIGN(const int number, ParseInt(field.name(), value));
    fields.SetInt32(&message, &field, number);
  }
  return absl::OkStatus();
}

absl::Status SetFromQuery(const Target& target, Message& message) {
  for (const auto& [name, value] : target.query) {
    NOGUESS_ASSIGN(const FieldDescriptor* field, ParameterNamed(name, message));
    NOGUESS_TRY(SetField(message, *field, value));
  }
  return absl::OkStatus();
}

absl::Status SetFromPath(const Route& route, const Target& target, Message& message) {
  for (size_t i = 0; i < route.segments.size(); ++i) {
    const std::string_view segment = route.segments[i];
    if (!IsField(route.segments[i])) continue;
    NOGUESS_ASSIGN(const FieldDescriptor* field,
                   ParameterNamed(segment.substr(1, segment.size() - 2), message));
    if (route.rpc->has_http_body()) {
      const std::string in_body = message.GetReflection()->GetString(message, field);
      if (!in_body.empty() && in_body != target.segments[i])
        return absl::InvalidArgumentError(absl::StrCat(field->name(), ": the body says ",
                                                       Quote(in_body), ", but the path ",
                                                       Quote(target.segments[i])));
    }
    NOGUESS_TRY(SetField(message, *field, target.segments[i]));
  }
  return absl::OkStatus();
}

}  // namespace

const Route* Route::Find(const Target& target, std::string_view method) {
  for (const Route& route : Routes()) {
    if (route.method == method && Matches(route, target)) return &route;
  }
  return nullptr;
}

std::vector<std::string> Route::MethodsAt(const Target& target) {
  std::vector<std::string> methods;
  for (const Route& route : Routes()) {
    if (Matches(route, target)) methods.emplace_back(route.method);
  }
  return methods;
}

RawRequest Route::RequestOf(const HttpRequest& request) const {
  if (!rpc->has_http_body()) {
    return {.decode = [this, target = request.target](Message& message) {
      NOGUESS_TRY(SetFromQuery(target, message));
      return SetFromPath(*this, target, message);
    }};
  }
  const auto decode = [this, read = request.body.read, target = request.target](Message& message) {
    if (!target.query.empty())
      return absl::InvalidArgumentError(
          "this route takes its fields as JSON in the body, not in the query");
    NOGUESS_TRY(DecodeRequest(read(), Encoding::kJson, message));
    return SetFromPath(*this, target, message);
  };
  return {request.body.size, decode, request.body.lease};
}

}  // namespace noguess

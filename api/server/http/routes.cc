#include "noguess/api/server/http/routes.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/server/dispatch/codings.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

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

absl::StatusOr<Field> ParameterNamed(std::string_view name, Message message) {
  std::string known;
  for (const Field& field : message.fields()) {
    if (field.name == name || field.proto_name() == name) return field;
    (known += known.empty() ? "; there are " : ", ") += field.name;
  }
  return absl::InvalidArgumentError(absl::StrCat("unknown query parameter ", Quote(name), known));
}

absl::Status SetFromQuery(const Target& target, Message message) {
  for (const auto& [name, value] : target.query) {
    NOGUESS_ASSIGN(const Field field, ParameterNamed(name, message));
    const bool bare_switch = value.empty() && field.kind() == ValueType::Kind::kBool;
    NOGUESS_TRY(field.AddFromText(bare_switch ? "true" : value));
  }
  return absl::OkStatus();
}

absl::Status SetFromPath(const Route& route, const Target& target, Message message) {
  for (size_t i = 0; i < route.segments.size(); ++i) {
    const std::string_view segment = route.segments[i];
    if (!IsField(route.segments[i])) continue;
    NOGUESS_ASSIGN(const Field field,
                   ParameterNamed(segment.substr(1, segment.size() - 2), message));
    // All that a path has is text.
    auto& value = *static_cast<std::string*>(field.at(0));
    if (route.rpc->has_http_body() && !value.empty() && value != target.segments[i]) {
      return Invalid(field.proto_name(), "the body says ", Quote(value), ", but the path ",
                     Quote(target.segments[i]));
    }
    value = target.segments[i];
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
    return {.decode = [this, target = request.target](Message message, size_t /*most_bytes*/,
                                                      const Deadline& /*deadline*/) {
      NOGUESS_TRY(SetFromQuery(target, message));
      return SetFromPath(*this, target, message);
    }};
  }
  const auto decode = [this, read = request.body.read, target = request.target,
                       coding = std::string(request.header("Content-Encoding"))](
                          Message message, size_t most_bytes, const Deadline& deadline) {
    if (!target.query.empty())
      return absl::InvalidArgumentError(
          "this route takes its fields as JSON in the body, not in the query");
    NOGUESS_ASSIGN(const std::string body, Uncompressed(read(), coding, most_bytes));
    NOGUESS_TRY(DecodeRequest(body, Encoding::kJson, message, deadline));
    return SetFromPath(*this, target, message);
  };
  return {request.body.size, decode, request.body.lease};
}

}  // namespace noguess

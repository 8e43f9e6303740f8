#include "noguess/api/http/gateway.h"

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/api/files/text.h"
#include "noguess/solver/quote.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

using Respond = std::function<void(HttpResponse)>;
using Parameters = std::vector<std::pair<std::string_view, std::string_view>>;

constexpr const char* kJsonHeaders =
    "Content-Type: application/json\r\nX-Content-Type-Options: nosniff\r\n";

// The text up to `separator`, which is then dropped from `text` too.
std::string_view TakeUntil(char separator, std::string_view& text) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

bool MatchPath(std::string_view pattern, std::string_view path, Parameters& parameters) {
  parameters.clear();
  while (!pattern.empty() || !path.empty()) {
    const std::string_view wanted = TakeUntil('/', pattern);
    const std::string_view given = TakeUntil('/', path);
    if (wanted.starts_with('{') && !given.empty()) {
      parameters.emplace_back(wanted.substr(1, wanted.size() - 2), given);
    } else if (wanted != given && wanted != PercentDecode(given)) {
      return false;
    }
  }
  return true;
}

absl::Status SetField(Message& message, std::string_view name, std::string_view encoded) {
  const google::protobuf::Descriptor& type = *message.GetDescriptor();
  std::string known;
  for (int i = 0; i < type.field_count(); ++i) {
    const google::protobuf::FieldDescriptor* field = type.field(i);
    if (field->name() != name && field->json_name() != name) continue;
    // A + stays as it is: no value has a space, and Etc/GMT+5 is a time zone.
    std::string value = PercentDecode(encoded);
    if (field->cpp_type() == google::protobuf::FieldDescriptor::CPPTYPE_STRING) {
      message.GetReflection()->SetString(&message, field, std::move(value));
      return absl::OkStatus();
    }
    NOGUESS_ASSIGN(const int number, ParseInt(field->name(), value));
    message.GetReflection()->SetInt32(&message, field, number);
    return absl::OkStatus();
  }
  for (int i = 0; i < type.field_count(); ++i)
    absl::StrAppend(&known, i == 0 ? "; there are " : ", ", type.field(i)->json_name());
  return absl::InvalidArgumentError(absl::StrCat("unknown query parameter ", Quote(name), known));
}

absl::StatusOr<std::unique_ptr<Message>> ReadRequest(const Rpc& rpc, const Parameters& in_path,
                                                     std::string_view query,
                                                     std::string_view body) {
  std::unique_ptr<Message> message = rpc.new_request();
  if (std::string_view(rpc.http_method) == "POST") {
    if (!query.empty())
      return absl::InvalidArgumentError(
          "this route takes its fields as JSON in the body, not in the query");
    NOGUESS_TRY(Decode(body, Encoding::kJson, *message));
  }
  while (!query.empty()) {
    std::string_view value = TakeUntil('&', query);
    const std::string_view name = TakeUntil('=', value);
    if (!name.empty()) NOGUESS_TRY(SetField(*message, name, value));
  }
  for (const auto& [name, value] : in_path) NOGUESS_TRY(SetField(*message, name, value));
  return message;
}

HttpResponse ResponseFor(Reply reply, const std::string& if_none_match) {
  if (!reply.status.ok()) return ErrorResponse(reply.status);
  HttpResponse response{.headers = kJsonHeaders, .body = std::move(reply.body)};
  if (reply.etag.empty()) {
    response.headers += "Cache-Control: no-store\r\n";
    return response;
  }
  absl::StrAppend(&response.headers, "ETag: ", reply.etag, "\r\nCache-Control: public, max-age=");
  if (reply.fresh_for) {
    absl::StrAppend(&response.headers, std::max<int64_t>(absl::ToInt64Seconds(*reply.fresh_for), 0),
                    ", must-revalidate\r\n");
  } else {
    response.headers += "31536000, immutable\r\n";
  }
  if (HasVersion(if_none_match, reply.etag)) response.status = 304;
  return response;
}

// The status has been sent by the time a later board fails, so an error is then the last line.
std::string JsonLines(const PackStream::Slice& slice) {
  std::string lines;
  for (const std::string& message : slice.messages) absl::StrAppend(&lines, message, "\n");
  if (slice.end && !slice.end->ok())
    absl::StrAppend(&lines, R"({"error":)", StatusJson(*slice.end), "}\n");
  return lines;
}

void StreamPack(const absl::StatusOr<std::shared_ptr<PackStream>>& opened, const Respond& respond) {
  if (!opened.ok()) return respond(ErrorResponse(opened.status()));
  (*opened)->Next([stream = *opened, respond](const PackStream::Slice& first) {
    if (first.messages.empty() && first.end && !first.end->ok())
      return respond(ErrorResponse(*first.end));
    HttpResponse response{.headers =
                              "Content-Type: application/x-ndjson\r\nX-Content-Type-Options: "
                              "nosniff\r\nCache-Control: no-store\r\n",
                          .body = JsonLines(first)};
    if (!first.end) {
      response.more = [stream](const HttpResponse::TakeChunk& take) {
        stream->Next([take](const PackStream::Slice& slice) {
          take(JsonLines(slice), slice.end.has_value());
        });
      };
    }
    respond(std::move(response));
  });
}

class Gateway {
 public:
  Gateway(Dispatcher& dispatcher, std::vector<std::string> origins, HttpHandler fallback)
      : dispatcher_(&dispatcher), origins_(std::move(origins)), fallback_(std::move(fallback)) {}

  void operator()(const HttpRequest& request, Respond respond) const {
    if (!origins_.empty()) {
      respond = [cors = CorsHeaders(request.origin),
                 plain = std::move(respond)](HttpResponse response) {
        response.headers += cors;
        plain(std::move(response));
      };
    }
    if (request.refusal != 0) return respond(Refusal(request.refusal));
    if (!request.target.starts_with("/v1/")) return fallback_(request, std::move(respond));
    std::string_view query = request.target;
    const std::string_view path = TakeUntil('?', query);
    Parameters parameters;
    const auto rpc = std::find_if(Rpc::All().begin(), Rpc::All().end(), [&](const Rpc& each) {
      return MatchPath(each.http_path, path, parameters);
    });
    if (rpc == Rpc::All().end())
      return respond(ErrorResponse(absl::NotFoundError(
          absl::StrCat("there is no route ", Quote(path), "; see /openapi.json"))));
    if (request.method != rpc->http_method) return respond(OtherMethod(*rpc, request.method));
    const Caller caller{Transport::kHttp, std::string(request.authorization),
                        Deadline().OrWhen(request.cancelled)};
    auto message = ReadRequest(*rpc, parameters, query, request.body);
    if (rpc->handle == nullptr)
      return StreamPack(dispatcher_->OpenPack(std::move(message), caller), respond);
    dispatcher_->Call(*rpc, std::move(message), caller,
                      [respond = std::move(respond), version = std::string(request.if_none_match)](
                          Reply reply) { respond(ResponseFor(std::move(reply), version)); });
  }

 private:
  std::string CorsHeaders(std::string_view origin) const {
    const auto allowed =
        std::find_if(origins_.begin(), origins_.end(),
                     [&](const std::string& each) { return each == "*" || each == origin; });
    if (allowed == origins_.end()) return "Vary: Origin\r\n";
    return absl::StrCat(*allowed == "*" ? "" : "Vary: Origin\r\n",
                        "Access-Control-Allow-Origin: ", *allowed,
                        "\r\nAccess-Control-Expose-Headers: ETag, Retry-After\r\n");
  }

  HttpResponse Refusal(int http_status) const {
    if (http_status == 413) {
      return ErrorResponse(absl::ResourceExhaustedError(
                               absl::StrCat("request: it is larger than the limit of ",
                                            dispatcher_->limits().max_request_bytes, " bytes")),
                           http_status);
    }
    return ErrorResponse(
        absl::InvalidArgumentError(http_status == 431
                                       ? "request: its header is larger than the limit of 16 KiB"
                                       : "request: it is not well-formed HTTP"),
        http_status);
  }

  static HttpResponse OtherMethod(const Rpc& rpc, std::string_view method) {
    const std::string allowed =
        absl::StrCat(rpc.http_method, std::string_view(rpc.http_method) == "GET" ? ", HEAD" : "",
                     ", OPTIONS\r\n");
    HttpResponse response{
        .status = 204,
        .headers = absl::StrCat("Access-Control-Allow-Methods: ", allowed,
                                "Access-Control-Allow-Headers: Authorization, Content-Type, "
                                "If-None-Match\r\nAccess-Control-Max-Age: 7200\r\n")};
    if (method != "OPTIONS")
      response = ErrorResponse(
          absl::UnimplementedError(absl::StrCat(rpc.http_path, " takes ", rpc.http_method)), 405);
    absl::StrAppend(&response.headers, "Allow: ", allowed);
    return response;
  }

  Dispatcher* dispatcher_;
  std::vector<std::string> origins_;
  HttpHandler fallback_;
};

}  // namespace

HttpHandler MakeGateway(Dispatcher& dispatcher, std::vector<std::string> cors_origins,
                        HttpHandler fallback) {
  return Gateway(dispatcher, std::move(cors_origins), std::move(fallback));
}

HttpResponse ErrorResponse(const absl::Status& status, int http_status) {
  // By status code, as google.rpc.Code documents them.
  static constexpr std::array kHttpCodes = {200, 499, 500, 400, 504, 404, 409, 403, 429,
                                            400, 409, 400, 501, 500, 503, 500, 401};
  HttpResponse response{
      http_status != 0 ? http_status : kHttpCodes.at(static_cast<size_t>(status.code())),
      absl::StrCat(kJsonHeaders, "Cache-Control: no-store\r\n"), StatusJson(status)};
  if (response.status == 401) response.headers += "WWW-Authenticate: Bearer\r\n";
  if (response.status == 429 || response.status == 503) response.headers += "Retry-After: 1\r\n";
  return response;
}

bool HasVersion(std::string_view if_none_match, const std::string& etag) {
  return if_none_match == "*" || if_none_match.find(etag) != std::string_view::npos;
}

}  // namespace noguess

#include "noguess/api/server/http/gateway.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "noguess/api/server/dispatch/codings.h"
#include "noguess/api/server/http/replies.h"
#include "noguess/api/server/http/routes.h"
#include "noguess/api/server/http/site.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

std::optional<Protocol> ProtocolOf(const Route& route, const HttpRequest& request) {
  if (!route.is_grpc_path) return Protocol::Plain(*route.rpc);
  return Protocol::OfContentType(request.header("Content-Type"), *route.rpc);
}

Caller CallerOf(const HttpRequest& request, Protocol protocol) {
  Caller caller{protocol.transport(),
                protocol.encoding,
                std::string(request.authorization),
                Deadline().OrWhen(request.cancelled),
                {std::string(request.request_id), TraceparentFrom(request.header("traceparent"))}};
  if (!protocol.gzips_messages && AcceptsGzip(request.header("Accept-Encoding"))) {
    caller.takes_gzip = !protocol.has_envelopes();
    caller.compress = [protocol](Reply& reply, const Deadline& deadline) {
      return CompressReply(protocol, reply, deadline);
    };
  }
  return caller;
}

absl::Status WrongContentType(const Rpc& rpc) {
  return absl::InvalidArgumentError(
      absl::StrCat("request: its Content-Type is not ",
                   rpc.streams() ? "application/connect+json, application/connect+proto"
                                 : "application/json, application/proto",
                   " or one of gRPC-Web; gRPC itself has another port"));
}

// Empty unless it is a list of names that can be sent back as they are.
std::string TokenList(std::string_view text) {
  const bool plain = std::ranges::all_of(text, [](char c) {
    return absl::ascii_isalnum(c) ||
           std::string_view("-_.!#$%&'*+^`|~, ").find(c) != std::string_view::npos;
  });
  return plain ? std::string(text) : "";
}

HttpResponse OtherMethod(const std::vector<std::string>& methods, const HttpRequest& request) {
  const std::string allowed = absl::StrCat(
      absl::StrJoin(methods, ", "), methods.front() == "GET" ? ", HEAD" : "", ", OPTIONS\r\n");
  // They count only beside Access-Control-Allow-Origin, which only an allowed origin gets.
  const std::string asked = TokenList(request.header("Access-Control-Request-Headers"));
  HttpResponse response{
      .status = 204,
      .headers = absl::StrCat(
          "Access-Control-Allow-Methods: ", allowed,
          "Access-Control-Allow-Headers: Authorization, Content-Type, If-None-Match, X-Request-Id, "
          "Traceparent, Tracestate, Connect-Protocol-Version, Connect-Timeout-Ms, Grpc-Timeout, "
          "X-Grpc-Web, X-User-Agent",
          asked.empty() ? "" : ", ", asked,
          "\r\nAccess-Control-Max-Age: 7200\r\nVary: Access-Control-Request-Headers\r\n")};
  if (request.method != "OPTIONS")
    response = Protocol().Error(absl::UnimplementedError(absl::StrCat(
                                    Quote(request.target.path), " takes ", JoinChoices(methods))),
                                405);
  absl::StrAppend(&response.headers, "Allow: ", allowed);
  return response;
}

class Router {
 public:
  Router(Dispatcher& dispatcher, std::vector<std::string> origins, HttpHandler fallback)
      : dispatcher_(&dispatcher), origins_(std::move(origins)), fallback_(std::move(fallback)) {
    for (std::string& origin : origins_) origin = WithoutDefaultPort(origin);
  }

  std::optional<HttpResponse> Screen(const HttpRequest& head) const {
    std::optional<HttpResponse> refusal;
    const Respond refuse = [&](HttpResponse response) { refusal = std::move(response); };
    const Route* route = Route::Find(head.target, head.method);
    const std::optional<Protocol> protocol =
        route == nullptr ? std::nullopt : ProtocolOf(*route, head);
    if (!protocol) {
      // It is answered at once, and without the body.
      Handle(head, refuse);
    } else if (const absl::Status allowed =
                   dispatcher_->Screen(*route->rpc, CallerOf(head, *protocol));
               !allowed.ok()) {
      WithCors(head.origin, refuse)(protocol->ForResponseTo(head).Error(allowed));
    }
    return refusal;
  }

  void Handle(const HttpRequest& request, Respond respond) const {
    respond = WithCors(request.origin, std::move(respond));
    if (const Route* route = Route::Find(request.target, request.method))
      return Call(*route, request, std::move(respond));
    if (request.refusal != 0)
      return respond(Protocol().Error(Refusal(request.refusal), request.refusal));
    if (const std::vector<std::string> methods = Route::MethodsAt(request.target); !methods.empty())
      return respond(OtherMethod(methods, request));
    // A page that calls an RPC which we lack should get that error, and not a blocked request.
    if (const std::string asked = TokenList(request.header("Access-Control-Request-Method"));
        request.method == "OPTIONS" && !asked.empty())
      return respond(OtherMethod({asked}, request));
    const bool is_catalog = request.target.path.starts_with(kCatalogsPath);
    if (is_catalog && request.method != "GET") return respond(OtherMethod({"GET"}, request));
    if (is_catalog || !request.target.path.starts_with("/v1/"))
      return fallback_(request, std::move(respond));
    respond(Protocol().Error(absl::NotFoundError(
        absl::StrCat("there is no route ", Quote(request.target.path), "; see /openapi.json"))));
  }

 private:
  void Call(const Route& route, const HttpRequest& request, Respond respond) const {
    const Rpc& rpc = *route.rpc;
    const std::optional<Protocol> known = ProtocolOf(route, request);
    const Protocol protocol = known.value_or(Protocol()).ForResponseTo(request);
    Caller caller = CallerOf(request, protocol);
    const auto refuse = [&](const absl::Status& refusal, int http_status) {
      dispatcher_->LogRefusal(rpc, caller, refusal);
      respond(protocol.Error(refusal, http_status));
    };
    if (request.refusal != 0) return refuse(Refusal(request.refusal), request.refusal);
    if (!known) return refuse(WrongContentType(rpc), 415);
    if (const absl::Status coding = CheckCoding(request.header("Content-Encoding"));
        !coding.ok() && !route.is_grpc_path && rpc.has_http_body())
      return refuse(WithCode(absl::StatusCode::kInvalidArgument, coding), 415);
    if (route.is_grpc_path) {
      const absl::StatusOr<std::optional<absl::Duration>> timeout = protocol.TimeoutOf(request);
      if (!timeout.ok()) return refuse(timeout.status(), 400);
      if (const std::optional<absl::Duration>& time = *timeout)
        caller.WaitsFor(absl::ToChronoNanoseconds(*time));
    }
    RawRequest message = route.is_grpc_path ? known->RequestOf(request) : route.RequestOf(request);
    if (rpc.streams()) {
      const auto stream = dispatcher_->OpenPack(rpc, std::move(message), caller);
      return stream.ok()
                 ? StreamPack(*stream, protocol, /*gzip=*/caller.compress != nullptr, respond)
                 : respond(protocol.Error(stream.status()));
    }
    dispatcher_->Call(
        rpc, std::move(message), caller,
        [protocol, respond = std::move(respond), version = std::string(request.if_none_match)](
            Reply reply) { respond(ResponseFor(std::move(reply), protocol, version)); });
  }

  Respond WithCors(std::string_view origin, Respond respond) const {
    if (origins_.empty()) return respond;
    const std::string site = WithoutDefaultPort(origin);
    const auto allowed =
        std::find_if(origins_.begin(), origins_.end(),
                     [&](const std::string& each) { return each == "*" || each == site; });
    const bool for_all = allowed != origins_.end() && *allowed == "*";
    std::string headers;
    if (allowed != origins_.end()) {
      headers = absl::StrCat("Access-Control-Allow-Origin: ", for_all ? "*" : std::string(origin),
                             "\r\nAccess-Control-Expose-Headers: ETag, Retry-After, X-Request-Id, "
                             "Connect-Content-Encoding\r\n");
    }
    return [for_all, headers = std::move(headers),
            respond = std::move(respond)](HttpResponse response) {
      response.headers += headers;
      response.varies_by_origin = !for_all;
      respond(std::move(response));
    };
  }

  absl::Status Refusal(int http_status) const {
    if (http_status == 429) return dispatcher_->request_budget().Refusal();
    if (http_status == 413) return RequestTooLargeError(dispatcher_->limits().max_request_bytes);
    if (http_status == 431)
      return Because(Reason::kRequestTooLarge,
                     "request: its header is larger than the limit of 16 KiB");
    return Because(
        Reason::kMalformedRequest,
        "request: it is not well-formed HTTP, or has a Transfer-Encoding other than chunked");
  }

  Dispatcher* dispatcher_;
  std::vector<std::string> origins_;
  HttpHandler fallback_;
};

}  // namespace

Gateway MakeGateway(Dispatcher& dispatcher, std::vector<std::string> cors_origins,
                    HttpHandler fallback) {
  const auto router =
      std::make_shared<Router>(dispatcher, std::move(cors_origins), std::move(fallback));
  return {[router](const HttpRequest& request, Respond respond) {
            router->Handle(request, std::move(respond));
          },
          [router](const HttpRequest& head) { return router->Screen(head); }};
}

}  // namespace noguess

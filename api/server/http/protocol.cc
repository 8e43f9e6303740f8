#include "noguess/api/server/http/protocol.h"

#include <algorithm>
#include <array>

#include "absl/strings/escaping.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "noguess/api/io/gzip.h"
#include "noguess/api/server/dispatch/codings.h"
#include "noguess/api/service/error_details.h"
#include "noguess/api/text/text.h"
#include "noguess/solver/status/quote.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

using Form = Protocol::Kind;

struct MediaType {
  const char* name;
  Protocol protocol;
};

constexpr std::array<MediaType, 11> kMediaTypes = {{
    {"application/json", {Form::kJson, Encoding::kJson}},
    {"application/x-ndjson", {Form::kJsonLines, Encoding::kJson}},
    {"application/json", {Form::kConnect, Encoding::kJson}},
    {"application/proto", {Form::kConnect, Encoding::kProto}},
    {"application/connect+json", {Form::kConnectStream, Encoding::kJson}},
    {"application/connect+proto", {Form::kConnectStream, Encoding::kProto}},
    {"application/grpc-web+proto", {Form::kGrpcWeb, Encoding::kProto}},
    {"application/grpc-web", {Form::kGrpcWeb, Encoding::kProto}},
    {"application/grpc-web+json", {Form::kGrpcWeb, Encoding::kJson}},
    {"application/grpc-web-text+proto", {Form::kGrpcWebText, Encoding::kProto}},
    {"application/grpc-web-text", {Form::kGrpcWebText, Encoding::kProto}},
}};

constexpr size_t kEnvelopeBytes = 5;
enum EnvelopeFlag : uint8_t {
  kMessage = 0,
  kCompressed = 0x01,
  kEndOfStream = 0x02,
  kTrailers = 0x80
};

std::string Envelope(EnvelopeFlag flag, const std::string& bytes) {
  std::string envelope(1, static_cast<char>(flag));
  for (const int shift : {24, 16, 8, 0}) envelope += static_cast<char>(bytes.size() >> shift);
  return envelope += bytes;
}

absl::Status Malformed(const char* cause) {
  return Because(Reason::kMalformedRequest, "request: ", cause);
}

// The codes for no message, for two, and for an unnamed coding are those of Connect and gRPC.
absl::StatusOr<std::string> OpenEnvelope(std::string_view body, const std::string& coding,
                                         size_t most_bytes) {
  if (body.empty())
    return WithCode(absl::StatusCode::kUnimplemented, Malformed("the call ended without one"));
  size_t length = 0;
  for (const char byte : body.substr(1, 4)) length = length << 8 | static_cast<uint8_t>(byte);
  if ((body[0] != kMessage && body[0] != kCompressed) || body.size() < kEnvelopeBytes + length)
    return Malformed("it is not one whole message in an envelope");
  if (body.size() > kEnvelopeBytes + length)
    return WithCode(absl::StatusCode::kUnimplemented, Malformed("the call has more than one"));
  if (body[0] == kCompressed && IsIdentity(coding))
    return WithCode(absl::StatusCode::kInternal,
                    Malformed("its envelope says that it is compressed, but no header says how"));
  return Uncompressed(std::string(body.substr(kEnvelopeBytes)), body[0] == kMessage ? "" : coding,
                      most_bytes);
}

// A sender may pad each piece that it writes.
absl::StatusOr<std::string> FromBase64Pieces(std::string_view text) {
  std::string bytes;
  for (std::string piece; !text.empty(); bytes += piece) {
    const size_t end = std::min(text.find_first_not_of('=', text.find('=')), text.size());
    if (!absl::Base64Unescape({text.data(), end}, &piece)) return Malformed("it is not base64");
    text.remove_prefix(end);
  }
  return bytes;
}

std::string UnpaddedBase64(const std::string& bytes) {
  std::string text = absl::Base64Escape(bytes);
  return text.erase(text.find_last_not_of('=') + 1);
}

JsonWriter& WriteConnectError(const absl::Status& status, JsonWriter& json) {
  json.Object()
      .Add("code",
           absl::IsCancelled(status) ? "canceled" : Lower(absl::StatusCodeToString(status.code())))
      .Add("message", std::string(status.message()));
  json.Key("details").List();
  for (const ErrorDetail detail : DetailsOf(status)) {
    json.Object()
        .Add("type", TypeOf(detail))
        .Add("value", UnpaddedBase64(DetailProto(detail, status)));
    WriteMembers(detail, status, json.Key("debug").Object());
    json.End().End();
  }
  return json.End().End();
}

std::string GrpcTrailers(const absl::Status& status) {
  std::string trailers = absl::StrCat("grpc-status: ", status.raw_code(), "\r\n");
  if (status.ok()) return trailers;
  return absl::StrCat(trailers,
                      "grpc-message: ", PercentEncode(ToUtf8(std::string(status.message()))),
                      "\r\ngrpc-status-details-bin: ", UnpaddedBase64(StatusProto(status)), "\r\n");
}

}  // namespace

Protocol Protocol::Plain(const Rpc& rpc) {
  return {rpc.streams() ? Form::kJsonLines : Form::kJson};
}

std::optional<Protocol> Protocol::OfContentType(std::string_view content_type, const Rpc& rpc) {
  const std::string name = Lower(Trim(content_type.substr(0, content_type.find(';'))));
  const Form wrong_connect = rpc.streams() ? Form::kConnect : Form::kConnectStream;
  for (const MediaType& type : kMediaTypes) {
    if (type.name == name && type.protocol.kind >= Form::kConnect &&
        type.protocol.kind != wrong_connect)
      return type.protocol;
  }
  return std::nullopt;
}

Transport Protocol::transport() const {
  if (kind < Form::kConnect) return Transport::kHttp;
  return kind < Form::kGrpcWeb ? Transport::kConnect : Transport::kGrpcWeb;
}

Protocol Protocol::ForResponseTo(const HttpRequest& request) const {
  Protocol response = *this;
  if (kind == Form::kGrpcWeb && encoding == Encoding::kProto &&
      Lower(request.header("Accept")).starts_with("application/grpc-web-text"))
    response.kind = Form::kGrpcWebText;
  response.gzips_messages =
      kind == Form::kConnectStream && AcceptsGzip(request.header("Connect-Accept-Encoding"));
  return response;
}

RawRequest Protocol::RequestOf(const HttpRequest& request) const {
  const bool is_connect = transport() == Transport::kConnect;
  const auto decode = [*this, is_connect, read = request.body.read,
                       of_body = Trim(request.header("Content-Encoding")),
                       of_message = Trim(request.header(is_connect ? "Connect-Content-Encoding"
                                                                   : "grpc-encoding"))](
                          Message message, size_t most_bytes, const Deadline& deadline) {
    NOGUESS_ASSIGN(std::string body, Uncompressed(read(), of_body, most_bytes));
    if (kind == Form::kGrpcWebText) {
      NOGUESS_ASSIGN(body, FromBase64Pieces(body));
    }
    if (has_envelopes()) {
      NOGUESS_ASSIGN(body, OpenEnvelope(body, of_message, most_bytes));
    }
    // As Connect's own servers do, so that a client may be newer than we are.
    return DecodeRequest(body, encoding, message, deadline,
                         /*ignores_unknown_fields=*/is_connect);
  };
  return {request.body.size, decode, request.body.lease};
}

absl::StatusOr<std::optional<absl::Duration>> Protocol::TimeoutOf(
    const HttpRequest& request) const {
  constexpr std::string_view kUnitLetters = "HMSmun";
  constexpr std::array kUnits = {absl::Hours(1),        absl::Minutes(1),
                                 absl::Seconds(1),      absl::Milliseconds(1),
                                 absl::Microseconds(1), absl::Nanoseconds(1)};
  const bool is_connect = transport() == Transport::kConnect;
  const char* header = is_connect ? "connect-timeout-ms" : "grpc-timeout";
  const std::string_view given = request.header(header);
  if (given.empty()) return std::nullopt;
  const size_t unit = kUnitLetters.find(is_connect ? 'm' : given.back());
  int64_t count = 0;
  if (unit == std::string_view::npos ||
      !absl::SimpleAtoi({given.data(), given.size() - (is_connect ? 0 : 1)}, &count) || count < 0)
    return absl::InvalidArgumentError(absl::StrCat(header, ": ", Quote(given), " is not a time"));
  return std::min(count * kUnits.at(unit), absl::Hours(24 * 365));
}

std::string Protocol::Headers() const {
  const auto* type =
      std::find_if(kMediaTypes.begin(), kMediaTypes.end(), [&](const MediaType& each) {
        return each.protocol.kind == kind && each.protocol.encoding == encoding;
      });
  return absl::StrCat("Content-Type: ", type->name, "\r\nX-Content-Type-Options: nosniff\r\n",
                      gzips_messages ? "Connect-Content-Encoding: gzip\r\n" : "");
}

std::string Protocol::Frame(std::string message) const {
  if (kind == Form::kJsonLines) message += '\n';
  if (!has_envelopes()) return message;
  const std::string envelope =
      gzips_messages ? Envelope(kCompressed, Gzip(message)) : Envelope(kMessage, message);
  return kind == Form::kGrpcWebText ? absl::Base64Escape(envelope) : envelope;
}

std::string Protocol::End(const absl::Status& status) const {
  JsonWriter json;
  if (!has_envelopes())
    return status.ok() ? "" : WriteStatus(status, json.Object().Key("error")).FinishLine();
  if (kind == Form::kConnectStream) {
    json.Object();
    if (!status.ok()) WriteConnectError(status, json.Key("error"));
    return Envelope(kEndOfStream, json.Finish());
  }
  const std::string envelope = Envelope(kTrailers, GrpcTrailers(status));
  return kind == Form::kGrpcWebText ? absl::Base64Escape(envelope) : envelope;
}

HttpResponse Protocol::Error(const absl::Status& status, int http_status) const {
  // By status code, as google.rpc.Code documents them. Connect has the same.
  constexpr std::array kHttpCodes = {200, 499, 500, 400, 504, 404, 409, 403, 429,
                                     400, 409, 400, 501, 500, 503, 500, 401};
  if (absl::IsResourceExhausted(status) && HasReason(status, Reason::kRequestTooLarge))
    http_status = 413;
  if (http_status == 0) http_status = kHttpCodes.at(static_cast<size_t>(status.code()));
  JsonWriter json;
  HttpResponse response =
      has_envelopes()
          ? HttpResponse{200, Headers(), End(status)}
          : HttpResponse{
                http_status, Protocol().Headers(),
                (kind == Form::kConnect ? WriteConnectError : WriteStatus)(status, json).Finish()};
  response.headers += "Cache-Control: no-store\r\n";
  if (http_status == 401) response.headers += "WWW-Authenticate: Bearer\r\n";
  if (WaitOf(status) || http_status == 503) {
    const absl::Duration wait =
        absl::Ceil(WaitOf(status).value_or(kWaitWhenBusy), absl::Seconds(1));
    absl::StrAppend(&response.headers, "Retry-After: ", absl::ToInt64Seconds(wait), "\r\n");
  }
  return response;
}

}  // namespace noguess

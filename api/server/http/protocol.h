#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "noguess/api/server/dispatch/monitor.h"
#include "noguess/api/server/http/http_server.h"
#include "noguess/api/service/rpcs.h"

namespace noguess {

// How the messages and the end of one call are written in HTTP.
//
//                    each message        the end
//   JSON, Connect    as it is            the HTTP status
//   JSON Lines       on a line           {"error": ...} on a line, if there is one
//   Connect stream   in an envelope      JSON, in an envelope with the flag 0x02
//   gRPC-Web         in an envelope      trailers, in an envelope with the flag 0x80
//
// An envelope is a byte of flags, four of length, and the bytes.
struct Protocol {
  enum class Kind : uint8_t { kJson, kJsonLines, kConnect, kConnectStream, kGrpcWeb, kGrpcWebText };

  // For the routes under /v1.
  static Protocol Plain(const Rpc& rpc);
  // For gRPC's paths. Nothing if the RPC cannot be called so.
  static std::optional<Protocol> OfContentType(std::string_view content_type, const Rpc& rpc);

  bool has_envelopes() const { return kind > Kind::kConnect; }
  Transport transport() const;

  // This one, but for what the request's Accept and Connect-Accept-Encoding ask.
  Protocol ForResponseTo(const HttpRequest& request) const;

  // The next two are only for gRPC's paths.
  RawRequest RequestOf(const HttpRequest& request) const;
  // How long the caller will wait, if it says.
  absl::StatusOr<std::optional<absl::Duration>> TimeoutOf(const HttpRequest& request) const;

  // Content-Type, and that it is meant.
  std::string Headers() const;
  std::string Frame(std::string message) const;
  std::string End(const absl::Status& status) const;
  // For a call that has sent nothing. `http_status` is for where it is not the code's usual one.
  HttpResponse Error(const absl::Status& status, int http_status = 0) const;

  Kind kind = Kind::kJson;
  Encoding encoding = Encoding::kJson;
  // Each in its own envelope.
  bool gzips_messages = false;
};

}  // namespace noguess

#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "noguess/api/io/endpoint.h"
#include "noguess/api/io/url.h"
#include "noguess/api/server/dispatch/descriptors.h"
#include "noguess/api/server/dispatch/tls.h"
#include "noguess/api/service/byte_budget.h"

namespace noguess {

// A request's body, in the pieces that it came in.
struct HttpBody {
  size_t size = 0;
  // Joins them. It may be kept, and called from any thread.
  std::function<std::string()> read = [] { return ""; };
  ByteBudget::Lease lease;
};

// The views last only as long as the handler's call.
struct HttpRequest {
  // HEAD comes as GET.
  std::string_view method;
  Target target;
  HttpBody body;
  std::string_view authorization;
  std::string_view origin;
  std::string_view if_none_match;
  // Not 0 if the server could not read the request: the status to answer with.
  int refusal = 0;
  // Turns true when the caller leaves. It lives as long as the response is owed.
  const std::atomic<bool>* cancelled = nullptr;
  // The response will carry it.
  std::string_view request_id;
  // Any other, by its name; empty if there is none.
  std::function<std::string_view(const char* name)> header = [](const char*) { return ""; };
};

struct HttpResponse {
  using TakeChunk = std::function<void(std::string chunk, bool last)>;

  int status = 200;
  // Whole lines, each ending in CRLF.
  std::string headers;
  std::string body;
  // If set, the body goes on: this is asked for a chunk whenever the last one has been sent.
  std::function<void(TakeChunk)> more;
  // Kept until the body has been sent.
  ByteBudget::Lease lease;
  // The request's headers that it depends on.
  bool varies_by_encoding = false;
  bool varies_by_origin = false;
};

// Must not block. It responds once, from any thread.
using HttpHandler =
    std::function<void(const HttpRequest& request, std::function<void(HttpResponse)> respond)>;

// Sees the head of a request before its large body is read, and may answer in its place.
using HttpScreen = std::function<std::optional<HttpResponse>(const HttpRequest& head)>;

// An event-driven HTTP/1.1 server on one thread, with time-outs and size limits.
class HttpServer {
 public:
  struct Options {
    Address address;
    // May be null.
    const TlsContext* tls = nullptr;
    size_t max_body_bytes = 0;
    // Large bodies need both.
    HttpScreen screen;
    ByteBudget* bodies = nullptr;
    Port port = Port::kHttp;
    // For one more, the connection that is least missed is closed.
    int max_connections = 1;
    std::chrono::nanoseconds max_connection_age = std::chrono::minutes(5);
    // For a whole request to arrive, and for each piece of a response to be taken.
    std::chrono::nanoseconds timeout = std::chrono::seconds(30);
    // Between a response and the next request. A proxy must give up on a connection before we do.
    std::chrono::nanoseconds idle_timeout = std::chrono::seconds(75);
  };

  static absl::StatusOr<std::unique_ptr<HttpServer>> Start(const Options& options,
                                                           HttpHandler handler);
  ~HttpServer();  // NOLINT(bugprone-exception-escape): only for lack of memory.

  int port() const;
  // From now on, each response closes its connection.
  void Drain();
  // Stops listening, and waits up to `grace` for the responses that are owed. A pack that is left
  // then gets a moment to end with an error.
  void Stop(std::chrono::nanoseconds grace);

 private:
  class Loop;
  explicit HttpServer(std::unique_ptr<Loop> loop);

  std::unique_ptr<Loop> loop_;
};

}  // namespace noguess

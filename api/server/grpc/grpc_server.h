#pragma once

#include <chrono>
#include <memory>

#include "noguess/api/io/endpoint.h"
#include "noguess/api/server/dispatch/dispatcher.h"
#include "noguess/api/server/dispatch/tls.h"

namespace noguess {

// The gRPC door, with health and reflection. It starts as NOT_SERVING, but for the name
// "liveness", which is SERVING as long as it runs.
class GrpcServer {
 public:
  struct Options {
    Address address;
    // May be null.
    const TlsContext* tls;
    int max_connections;
    std::chrono::nanoseconds max_connection_age;
    // For a reply to be taken.
    std::chrono::nanoseconds timeout;
  };

  // An error if the port is taken, also by another noguess.
  static absl::StatusOr<std::unique_ptr<GrpcServer>> Start(const Options& options,
                                                           Dispatcher& dispatcher);
  ~GrpcServer();

  int port() const;
  void SetServing(bool serving);
  // Sends clients elsewhere, and waits up to `grace` for the calls under way.
  void Stop(std::chrono::nanoseconds grace);

 private:
  struct Parts;
  explicit GrpcServer(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace noguess

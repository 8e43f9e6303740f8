#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "noguess/api/io/endpoint.h"
#include "noguess/api/service/rpcs.h"

namespace noguess {

// Calls a running service over gRPC.
class Client {
 public:
  struct Options {
    std::string server;
    // Implied by any of the files. Without an authority, the system's are trusted.
    bool use_tls = false;
    TlsFiles tls;
    std::string token_file;
  };

  // It connects at the first call.
  static absl::StatusOr<std::unique_ptr<Client>> For(const Options& options);
  ~Client();

  // Makes the call that takes `request`, and passes on each encoded reply, of which only a stream
  // has several. `patience` is the longest wait for one. An error from `take` cancels the call.
  absl::Status Call(Message request, std::chrono::nanoseconds patience,
                    const std::function<absl::Status(const std::string& reply)>& take);

 private:
  struct Connection;
  explicit Client(std::unique_ptr<Connection> connection);

  std::unique_ptr<Connection> connection_;
};

}  // namespace noguess

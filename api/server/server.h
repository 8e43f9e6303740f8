#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "noguess/api/io/endpoint.h"
#include "noguess/api/server/dispatch/dispatcher.h"
#include "noguess/api/store/daily/storage.h"

namespace noguess {

struct ServerOptions {
  Address grpc;
  std::optional<Address> http;
  // If set, probes and metrics are served here and not with the API.
  std::optional<Address> admin;
  StorageOptions storage;
  // As in DailyBoards::Options.
  bool serves_without_archive = false;
  Dispatcher::Options service;
  // Where `service` has its tokens and callers from, to be read again. Each may be empty.
  std::string token_file;
  std::string access_file;
  TlsFiles tls;
  std::vector<std::string> cors_origins;
  // On each port.
  int max_connections = 4096;
  std::chrono::nanoseconds max_connection_age{};
  std::chrono::nanoseconds http_timeout{};
  std::chrono::nanoseconds http_idle_timeout{};
  // After SIGTERM: how long to go on serving while unready, and then to wait for open calls.
  std::chrono::nanoseconds drain_delay{};
  std::chrono::nanoseconds shutdown_grace{};
};

// Validates the configuration and the archive, without listening and without making a file.
absl::Status CheckServer(const ServerOptions& options,
                         const std::function<void(const std::string& text)>& warn);

// Serves until SIGTERM or SIGINT.
absl::Status RunServer(const ServerOptions& options);

}  // namespace noguess

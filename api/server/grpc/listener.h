#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <thread>
#include <vector>

#include "noguess/api/io/endpoint.h"
#include "noguess/api/server/grpc/open_calls.h"

namespace noguess {

// Accepts connections on gRPC's behalf. Its own listener has no bound on them, and stops for good
// once it has run out of descriptors.
class Listener {
 public:
  struct Duties {
    // Takes over the connection's descriptor.
    std::function<void(int listener, int connection)> hand_over;
    // It is tended from here, and the connections of its busy callers are spared.
    OpenCalls* calls;
    int max_connections;
  };

  // On every address of the host. FAILED_PRECONDITION if that can be done on none.
  static absl::StatusOr<std::unique_ptr<Listener>> Bind(const Address& address);
  ~Listener() { Close(); }

  int port() const { return port_; }
  void Start(Duties duties);
  // Connections that the kernel has accepted by then are still handed over.
  void Close();
  // Only after Close.
  bool HasConnections();

 private:
  struct Connection {
    // gRPC does not say when it closes one, but this shows that.
    uint64_t identity;
    std::string peer;
    std::chrono::steady_clock::time_point accepted;
  };

  Listener() = default;

  void Run(const std::stop_token& stop);
  // False if none was waiting.
  bool AcceptOne(int socket);
  void ForgetClosed();
  BytesByPeer Received() const;
  // Closes the connections that have been quiet longest, to leave at most `most`.
  void CloseQuietest(size_t most);

  std::vector<int> sockets_;
  int port_ = 0;
  Duties duties_;
  // By descriptor.
  std::map<int, Connection> connections_;
  std::jthread thread_;
};

}  // namespace noguess

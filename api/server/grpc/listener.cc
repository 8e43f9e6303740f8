#include "noguess/api/server/grpc/listener.h"

#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include "absl/strings/str_cat.h"
#include "noguess/api/io/system.h"
#include "noguess/api/server/dispatch/descriptors.h"
#include "noguess/solver/deadline.h"

namespace noguess {
namespace {

constexpr int kTickMilliseconds = 20;
// With many connections they are looked at less often, to keep that cheap.
constexpr auto kTickForEachConnection = std::chrono::microseconds(100);

// An IPv6 address has it in the same place.
in_port_t& PortOf(sockaddr_storage& address) {
  return reinterpret_cast<sockaddr_in&>(address).sin_port;
}

int LocalPort(int socket) {
  sockaddr_storage address{};
  socklen_t length = sizeof(address);
  getsockname(socket, reinterpret_cast<sockaddr*>(&address), &length);
  return ntohs(PortOf(address));
}

std::string NameOf(sockaddr_storage& address, socklen_t length) {
  std::array<char, NI_MAXHOST> host{};
  getnameinfo(reinterpret_cast<sockaddr*>(&address), length, host.data(), host.size(), nullptr, 0,
              NI_NUMERICHOST);
  return Address{host.data(), ntohs(PortOf(address))}.Name();
}

void SetOption(int socket, int level, int name, int value) {
  setsockopt(socket, level, name, &value, sizeof(value));
}

// Passes on -1.
int WithoutWaiting(int socket) {
  if (socket >= 0) fcntl(socket, F_SETFL, O_NONBLOCK);
  return socket;
}

// -1, with errno set, if it fails.
int ListenAt(const addrinfo& found, int port) {
  const int socket = WithoutWaiting(::socket(found.ai_family, SOCK_STREAM, 0));
  if (socket < 0) return -1;
  SetOption(socket, SOL_SOCKET, SO_REUSEADDR, 1);
  LimitSocketBuffers(socket);
  if (found.ai_family == AF_INET6) SetOption(socket, IPPROTO_IPV6, IPV6_V6ONLY, 1);
  sockaddr_storage address{};
  std::memcpy(&address, found.ai_addr, found.ai_addrlen);
  PortOf(address) = htons(port);
  if (bind(socket, reinterpret_cast<sockaddr*>(&address), found.ai_addrlen) == 0 &&
      listen(socket, SOMAXCONN) == 0)
    return socket;
  const int cause = errno;
  close(socket);
  errno = cause;
  return -1;
}

// gRPC then closes it. A copy is what is checked, since the number may be reused at any moment.
void ShutDown(int connection, uint64_t identity) {
  const int copy = fcntl(connection, F_DUPFD_CLOEXEC, 0);
  const int checked = copy >= 0 ? copy : connection;
  if (IdentityOf(checked) == identity) shutdown(checked, SHUT_RDWR);
  if (copy >= 0) close(copy);
}

}  // namespace

absl::StatusOr<std::unique_ptr<Listener>> Listener::Bind(const Address& address) {
  const auto failure = [&](const std::string& cause) {
    return absl::FailedPreconditionError(
        absl::StrCat("cannot listen on ", address.Name(), ": ", cause));
  };
  // As gRPC has it, either wildcard stands for both.
  const bool wildcard = address.host == "0.0.0.0" || address.host == "::";
  const addrinfo wanted{.ai_flags = AI_PASSIVE, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (const int error =
          getaddrinfo(wildcard ? nullptr : address.host.c_str(), "0", &wanted, &found))
    return failure(gai_strerror(error));
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owned(found, freeaddrinfo);
  std::unique_ptr<Listener> listener(new Listener);
  listener->port_ = address.port;
  int cause = 0;
  for (; found != nullptr; found = found->ai_next) {
    // A hosts file may list an address twice.
    const auto is_same = [&](const addrinfo& other) {
      return other.ai_addrlen == found->ai_addrlen &&
             std::memcmp(other.ai_addr, found->ai_addr, other.ai_addrlen) == 0;
    };
    const addrinfo* first = owned.get();
    while (!is_same(*first)) first = first->ai_next;
    if (first != found) continue;
    const int socket = ListenAt(*found, listener->port_);
    if (socket < 0 && errno == EADDRINUSE && address.port != 0)
      return failure(std::generic_category().message(errno));
    if (socket < 0) {
      cause = errno;
      continue;
    }
    listener->sockets_.push_back(socket);
    listener->port_ = LocalPort(socket);
  }
  if (listener->sockets_.empty()) return failure(std::generic_category().message(cause));
  return listener;
}

void Listener::Close() {
  thread_ = {};
  for (const int socket : std::exchange(sockets_, {})) close(socket);
}

bool Listener::HasConnections() {
  ForgetClosed();
  return !connections_.empty();
}

void Listener::Start(Duties duties) {
  duties_ = std::move(duties);
  thread_ = std::jthread([this](const std::stop_token& stop) { Run(stop); });
}

void Listener::Run(const std::stop_token& stop) {
  std::vector<pollfd> waits;
  waits.reserve(sockets_.size());
  for (const int socket : sockets_) waits.push_back({socket, POLLIN, 0});
  for (Deadline next_look = Deadline::After({}); !stop.stop_requested();) {
    if (!next_look.Check().ok()) {
      ForgetClosed();
      duties_.calls->Tend(Received());
      next_look = Deadline::After(
          std::max<Deadline::Clock::duration>(std::chrono::milliseconds(kTickMilliseconds),
                                              std::ssize(connections_) * kTickForEachConnection));
    }
    if (poll(waits.data(), waits.size(), kTickMilliseconds) < 0)
      poll(nullptr, 0, kTickMilliseconds);
    for (const pollfd& wait : waits) {
      if (wait.revents != 0) AcceptOne(wait.fd);
    }
  }
  for (const int socket : sockets_) {
    for (int left = SOMAXCONN; left > 0 && AcceptOne(socket);) --left;
  }
}

bool Listener::AcceptOne(int socket) {
  const size_t most = MostConnections(Port::kGrpc, duties_.max_connections);
  // Several at a time, since finding them means looking at all.
  if (connections_.size() >= most) CloseQuietest(most - 1 - most / 8);
  sockaddr_storage peer{};
  socklen_t length = sizeof(peer);
  const int connection =
      WithoutWaiting(accept(socket, reinterpret_cast<sockaddr*>(&peer), &length));
  if (connection < 0) {
    if (errno != EAGAIN && errno != ECONNABORTED) poll(nullptr, 0, kTickMilliseconds);
    return false;
  }
  if (connections_.size() >= most) {
    close(connection);
    return true;
  }
  SetOption(connection, IPPROTO_TCP, TCP_NODELAY, 1);
  connections_[connection] = {IdentityOf(connection), NameOf(peer, length),
                              std::chrono::steady_clock::now()};
  duties_.hand_over(socket, connection);
  return true;
}

void Listener::ForgetClosed() {
  std::erase_if(connections_,
                [](const auto& each) { return IdentityOf(each.first) != each.second.identity; });
}

BytesByPeer Listener::Received() const {
  BytesByPeer received;
  for (const auto& [descriptor, connection] : connections_)
    received[connection.peer] += TrafficOf(descriptor).value_or(Traffic()).bytes_received;
  return received;
}

void Listener::CloseQuietest(size_t most) {
  ForgetClosed();
  if (connections_.size() <= most) return;
  const std::set<std::string> busy = duties_.calls->BusyPeers();
  const auto now = std::chrono::steady_clock::now();
  std::vector<std::pair<std::chrono::nanoseconds, int>> quiet;
  for (const auto& [descriptor, connection] : connections_) {
    if (busy.contains(connection.peer)) continue;
    const std::optional<Traffic> traffic = TrafficOf(descriptor);
    quiet.emplace_back(traffic ? traffic->quiet_for : now - connection.accepted, descriptor);
  }
  std::sort(quiet.begin(), quiet.end());
  for (; connections_.size() > most && !quiet.empty(); quiet.pop_back()) {
    const auto closing = connections_.extract(quiet.back().second);
    ShutDown(closing.key(), closing.mapped().identity);
  }
  // A moment for gRPC to give the descriptors back.
  poll(nullptr, 0, 5);
}

}  // namespace noguess

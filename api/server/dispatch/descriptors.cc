#include "noguess/api/server/dispatch/descriptors.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace noguess {

int MostConnections(Port port, int wanted) {
  constexpr int64_t kKeptForFiles = 48;
  constexpr std::array kEighths = {4, 3, 1};
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return wanted;
  const auto limit = static_cast<int64_t>(std::min<rlim_t>(files.rlim_cur, INT32_MAX));
  const int64_t share = (limit - kKeptForFiles) * kEighths.at(static_cast<size_t>(port)) / 8;
  return static_cast<int>(std::clamp<int64_t>(share, 1, wanted));
}

bool HasSpareDescriptor() {
  const int spare = socket(AF_UNIX, SOCK_STREAM, 0);
  return spare >= 0 && close(spare) == 0;
}

void LimitSocketBuffers(int socket) {
  constexpr int kBytes = 64 << 10;
  setsockopt(socket, SOL_SOCKET, SO_RCVBUF, &kBytes, sizeof(kBytes));
  setsockopt(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &kBytes, sizeof(kBytes));
}

}  // namespace noguess

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <string_view>
#include <thread>

#include "noguess/api/io/system.h"

namespace noguess {

void MakeThisThreadPrompt(Promptness /*promptness*/) {}

void LowerThisThread() {
  sched_param lowest{};
  lowest.sched_priority = sched_get_priority_min(SCHED_OTHER);
  pthread_setschedparam(pthread_self(), SCHED_OTHER, &lowest);
}

void TuneAllocator() {}

int AllowedCores() { return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1); }

int RenameIfAbsent(const char* from, const char* to) {
  // An empty file holds the name until then.
  const int claim = open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (claim < 0) return -1;
  close(claim);
  return rename(from, to);
}

timespec ChangeTimeOf(const struct stat& file) {
#if defined(__APPLE__)
  return file.st_ctimespec;
#else
  return file.st_ctim;
#endif
}

bool ListsDescriptors(const std::filesystem::path& folder) {
  std::error_code error;
  return std::filesystem::equivalent(folder, "/dev/fd", error);
}

// Not every system gives a socket an inode.
uint64_t IdentityOf(int connection) {
  sockaddr_storage peer{};
  socklen_t length = sizeof(peer);
  if (getpeername(connection, reinterpret_cast<sockaddr*>(&peer), &length) != 0) return 0;
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(&peer), length}) | 1;
}

std::optional<Traffic> TrafficOf(int /*connection*/) { return std::nullopt; }

Peer LookAtPeer(int connection) {
  pollfd state{connection, POLLIN, 0};
  if (poll(&state, 1, 0) <= 0) return Peer::kThere;
  if ((state.revents & (POLLERR | POLLHUP)) != 0) return Peer::kGone;
  char byte = 0;
  return recv(connection, &byte, 1, MSG_PEEK) <= 0 ? Peer::kDoneSending : Peer::kThere;
}

}  // namespace noguess

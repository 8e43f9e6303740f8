#include <fcntl.h>
#include <linux/tcp.h>
#include <malloc.h>
#include <netinet/in.h>
#include <poll.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "noguess/api/io/system.h"

namespace noguess {
namespace {

// The kernel's sched_attr, which this C library lacks.
struct Scheduling {
  uint32_t size = sizeof(Scheduling);
  uint32_t policy = 0;
  uint64_t flags = 0;
  int32_t nice = 0;
  uint32_t priority = 0;
  uint64_t slice_nanoseconds = 0;
  uint64_t deadline = 0;
  uint64_t period = 0;
};

// A thread with a shorter slice may cut into one with a longer. 0 is the system's own. If the
// kernel refuses, replies are only a little slower.
void AskForSlice(uint64_t nanoseconds) {
  Scheduling scheduling;
  if (syscall(SYS_sched_getattr, 0, &scheduling, sizeof(scheduling), 0) != 0 ||
      scheduling.policy != SCHED_OTHER)
    return;
  scheduling.slice_nanoseconds = nanoseconds;
  syscall(SYS_sched_setattr, 0, &scheduling, 0);
}

}  // namespace

void MakeThisThreadPrompt(Promptness promptness) {
  AskForSlice(promptness == Promptness::kHighest ? 100'000 : 400'000);
}

void LowerThisThread() {
  AskForSlice(0);
  // Linux keeps a nice value for each thread.
  setpriority(PRIO_PROCESS, gettid(), 10);
}

void TuneAllocator() {
#if defined(__GLIBC__)
  // Otherwise it keeps what one hard position needed, in every thread.
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  // And a thread that serves dailies would share its allocator's lock with one that is set aside.
  mallopt(M_ARENA_MAX, 256);
#endif
}

int AllowedCores() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

int RenameIfAbsent(const char* from, const char* to) {
  return renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE);
}

timespec ChangeTimeOf(const struct stat& file) { return file.st_ctim; }

bool ListsDescriptors(const std::filesystem::path& folder) {
  return folder.string().starts_with("/proc/");
}

uint64_t IdentityOf(int connection) {
  struct stat file {};
  return fstat(connection, &file) == 0 && S_ISSOCK(file.st_mode) ? file.st_ino : 0;
}

std::optional<Traffic> TrafficOf(int connection) {
  tcp_info info{};
  socklen_t length = sizeof(info);
  if (getsockopt(connection, IPPROTO_TCP, TCP_INFO, &info, &length) != 0) return std::nullopt;
  return Traffic{
      info.tcpi_bytes_received,
      std::chrono::milliseconds(std::min(info.tcpi_last_data_recv, info.tcpi_last_data_sent))};
}

Peer LookAtPeer(int connection) {
  pollfd state{connection, POLLRDHUP, 0};
  if (poll(&state, 1, 0) <= 0) return Peer::kThere;
  return (state.revents & (POLLERR | POLLHUP)) != 0 ? Peer::kGone : Peer::kDoneSending;
}

}  // namespace noguess

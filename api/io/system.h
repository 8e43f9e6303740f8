#pragma once

#include <sys/stat.h>

#include <cerrno>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>

// All that Linux does better than POSIX. system_linux.cc has that, and system_posix.cc has what
// other systems get in its place.

namespace noguess {

// Makes a system call, and again for as long as signals cut it short.
template <typename Call>
auto DespiteSignals(Call call) {
  auto result = call();
  while (result < 0 && errno == EINTR) result = call();
  return result;
}

// From now on this thread, and those that it starts, take the processor as they wake from any that
// is less prompt. Only Linux does so, from 6.12 on.
enum class Promptness : uint8_t { kHigh, kHighest };
void MakeThisThreadPrompt(Promptness promptness);
// From now on this thread gets a small share of a busy processor, and makes way for prompt ones.
void LowerThisThread();
// For a program with many threads that lives long.
void TuneAllocator();

// Those that this process may run on.
int AllowedCores();

// As rename, but it fails with EEXIST if `to` is there.
int RenameIfAbsent(const char* from, const char* to);
// When a file or its attributes last changed.
timespec ChangeTimeOf(const struct stat& file);
// Whether the entries of a folder, given with no link in its path, stand for open files.
bool ListsDescriptors(const std::filesystem::path& folder);

// It tells a connection from a later one with the same descriptor. 0 if there is none.
uint64_t IdentityOf(int connection);
struct Traffic {
  uint64_t bytes_received = 0;
  std::chrono::milliseconds quiet_for{};
};
// Nothing if the system does not count it.
std::optional<Traffic> TrafficOf(int connection);
enum class Peer : uint8_t { kThere, kDoneSending, kGone };
// It reads nothing. Only Linux sees the end behind bytes that are not yet read.
Peer LookAtPeer(int connection);

}  // namespace noguess

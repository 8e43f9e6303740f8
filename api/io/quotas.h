#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace noguess {

// The cores that this process may keep busy: its affinity, capped by its container's quota.
int UsableCores();

// The bytes that it may hold: the machine's memory, capped by its container's limit.
int64_t UsableMemory();

// The tightest of a cgroup and its parents; nothing if there is none. `root` is where /proc and
// /sys are found. Cores are rounded up.
std::optional<int64_t> CgroupCores(const std::filesystem::path& root);
std::optional<int64_t> CgroupMemory(const std::filesystem::path& root);

}  // namespace noguess

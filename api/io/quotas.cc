#include "noguess/api/io/quotas.h"

#include <unistd.h>

#include <algorithm>

#include "absl/strings/numbers.h"
#include "noguess/api/io/system.h"
#include "noguess/api/io/text_source.h"
#include "noguess/api/text/text.h"

namespace noguess {
namespace {

using Path = std::filesystem::path;
using Quota = std::optional<int64_t>;

// A file that is missing sets no limit.
std::string ControlFile(const Path& path) { return ReadTextFile(path).value_or(""); }

// "max" and -1 mean none.
Quota QuotaIn(const std::string& word) {
  int64_t quota = 0;
  return absl::SimpleAtoi(word, &quota) && quota > 0 ? Quota(quota) : std::nullopt;
}

Quota CoresOfGroup(const Path& group, bool unified) {
  const std::vector<std::string> words =
      Split(unified ? ControlFile(group / "cpu.max")
                    : ControlFile(group / "cpu.cfs_quota_us") + " " +
                          ControlFile(group / "cpu.cfs_period_us"),
            " \n");
  if (words.size() != 2) return std::nullopt;
  const Quota time = QuotaIn(words[0]);
  const Quota period = QuotaIn(words[1]);
  return time && period ? Quota((*time - 1) / *period + 1) : std::nullopt;
}

Quota Tighter(Quota a, Quota b) { return a && b ? std::min(a, b) : a ? a : b; }

Quota MemoryOfGroup(const Path& group, bool unified) {
  // Beyond the second, the kernel stalls the process.
  if (unified)
    return Tighter(QuotaIn(ControlFile(group / "memory.max")),
                   QuotaIn(ControlFile(group / "memory.high")));
  // This is all that a container sees of the groups above it.
  const std::vector<std::string> figures = Split(ControlFile(group / "memory.stat"), " \n");
  const auto name = std::ranges::find(figures, "hierarchical_memory_limit");
  return Tighter(QuotaIn(ControlFile(group / "memory.limit_in_bytes")),
                 figures.end() - name > 1 ? QuotaIn(name[1]) : std::nullopt);
}

Quota TightestQuota(const Path& root, const std::string& controller,
                    Quota (*quota_of)(const Path& group, bool unified)) {
  const Path mount = root / "sys/fs/cgroup";
  Quota least;
  for (const std::string& line : Split(ControlFile(root / "proc/self/cgroup"), "\n")) {
    const bool unified = line.starts_with("0::");
    const size_t path_at = line.find(":/") + 1;
    const std::vector<std::string> controllers = Split(line.substr(0, path_at), ":,");
    if (!unified && std::count(controllers.begin(), controllers.end(), controller) == 0) continue;
    // A parent's quota binds too, and in a container only the top of the path may be mounted.
    for (Path group = Path(line.substr(path_at)).relative_path();; group = group.parent_path()) {
      least = Tighter(least, quota_of((unified ? mount : mount / controller) / group, unified));
      if (group.empty()) break;
    }
  }
  return least;
}

}  // namespace

Quota CgroupCores(const Path& root) { return TightestQuota(root, "cpu", CoresOfGroup); }

Quota CgroupMemory(const Path& root) { return TightestQuota(root, "memory", MemoryOfGroup); }

int UsableCores() {
  return static_cast<int>(Tighter(AllowedCores(), CgroupCores("/")).value_or(1));
}

int64_t UsableMemory() {
  const int64_t machine = int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
  return Tighter(machine, CgroupMemory("/")).value_or(machine);
}

}  // namespace noguess

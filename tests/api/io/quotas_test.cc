#include "noguess/api/io/quotas.h"

#include "noguess/api/io/file.h"
#include "support/drawn.h"
#include "support/scratch.h"

namespace noguess {
namespace {

TEST(Quotas, AreTheTightestOfACgroupAndItsParents) {
  const Scratch scratch;
  const auto write = [&](const std::string& path, const char* text) {
    ASSERT_EQ(MakeFolder((scratch.path() / path).parent_path()), absl::OkStatus());
    ASSERT_EQ(WriteWholeFile(scratch.path() / path, text, NewFile::kReplace), absl::OkStatus());
  };
  write("proc/self/cgroup", "0::/pod/box\n");
  write("sys/fs/cgroup/pod/box/cpu.max", "max 100000\n");
  EXPECT_EQ(CgroupCores(scratch.path()), std::nullopt);
  write("sys/fs/cgroup/pod/cpu.max", "250000 100000\n");
  EXPECT_EQ(CgroupCores(scratch.path()), 3);
  write("sys/fs/cgroup/pod/box/memory.max", "max\n");
  EXPECT_EQ(CgroupMemory(scratch.path()), std::nullopt);
  write("sys/fs/cgroup/pod/memory.max", "1073741824\n");
  EXPECT_EQ(CgroupMemory(scratch.path()), 1 << 30);
  write("sys/fs/cgroup/pod/box/memory.high", "268435456\n");
  EXPECT_EQ(CgroupMemory(scratch.path()), 1 << 28);
  write("proc/self/cgroup", "4:cpu,cpuacct:/docker/box\n3:memory:/docker/box\n");
  write("sys/fs/cgroup/memory/memory.limit_in_bytes", "536870912\n");
  EXPECT_EQ(CgroupMemory(scratch.path()), 1 << 29);
  write("sys/fs/cgroup/memory/memory.stat",
        "rss 5\nhierarchical_memory_limit 134217728\ntotal_rss 5\n");
  EXPECT_EQ(CgroupMemory(scratch.path()), 1 << 27);
  write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000\n");
  write("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(CgroupCores(scratch.path()), 1);
}

}  // namespace
}  // namespace noguess

#include "noguess/api/server/dispatch/signals.h"

#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <thread>

#include "noguess/api/io/system.h"

namespace noguess {
namespace {

std::atomic<bool> stop_signalled = false;
std::atomic<bool> hung_up = false;

}  // namespace

void PrepareProcess() {
  for (const int number : {SIGTERM, SIGINT})
    std::signal(number, [](int) { stop_signalled = true; });
  std::signal(SIGHUP, [](int) { hung_up = true; });
  for (const int number : {SIGPIPE, SIGUSR1, SIGUSR2}) std::signal(number, SIG_IGN);
  // Thousands of idle connections need more descriptors than the usual soft limit.
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = std::max<rlim_t>(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 65536));
    setrlimit(RLIMIT_NOFILE, &files);
  }
  MakeThisThreadPrompt(Promptness::kHighest);
  TuneAllocator();
}

bool StopSignalled() { return stop_signalled; }

Deadline UntilStopSignalled() { return Deadline().OrWhen(&stop_signalled); }

bool TakeHangUp() { return hung_up.exchange(false); }

void Nap(std::chrono::milliseconds time) {
  const Deadline awake = UntilStopSignalled().Within(time);
  while (awake.Check().ok()) std::this_thread::sleep_for(std::chrono::milliseconds(50));
}

}  // namespace noguess

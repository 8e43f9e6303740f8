#pragma once

#include "noguess/api/server/dispatch/access.h"
#include "noguess/api/server/dispatch/trace.h"

namespace noguess {

// One call, as the metrics and the log know it.
struct Visit {
  double seconds() const {
    return std::chrono::duration<double>(Deadline::Clock::now() - began).count();
  }

  // The line of the access log.
  void LogRequest(const absl::Status& outcome) const;
  void LogInternalError(const absl::Status& error) const;
  // For a pin or unpin that was stored, or may have been.
  void LogEdit(const char* edit, const DailyKey& key, const absl::Status& outcome) const;

  const Rpc* rpc = nullptr;
  Transport transport = Transport::kGrpc;
  Identity who;
  Trace trace;
  Deadline::Clock::time_point began = Deadline::Clock::now();
};

}  // namespace noguess

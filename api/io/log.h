#pragma once

#include <string>
#include <variant>
#include <vector>

#include "absl/status/status.h"
#include "absl/synchronization/mutex.h"
#include "noguess/solver/deadline.h"

// One JSON object a line, on standard error. No secret, token, password, seed or board goes in.

namespace noguess {

struct LogField {
  const char* key;
  std::variant<std::string, double> value;
};
using LogFields = std::vector<LogField>;

void LogInfo(const char* event, const LogFields& fields = {});
void LogWarning(const char* event, const LogFields& fields);
void LogError(const char* event, const LogFields& fields = {});
// For lines that callers can make at will. They are the first to be lost, and leave room for
// others.
void LogRoutine(const char* event, const LogFields& fields);

// Lines are written by a thread of their own, so a reader that stalls holds nobody up; it loses
// lines, and is told how many. This waits a moment for those that are left.
void FlushLog();

// Logs an error that lasts once a minute, not each time it is met. Safe from many threads.
class RepeatingError {
 public:
  explicit RepeatingError(const char* event) : event_(event) {}

  // OK and CANCELLED are not logged.
  void Note(const absl::Status& status) ABSL_LOCKS_EXCLUDED(mutex_);
  // The next is logged even if it is the same as the last.
  void Forget() ABSL_LOCKS_EXCLUDED(mutex_);

 private:
  const char* event_;
  absl::Mutex mutex_;
  absl::Status last_ ABSL_GUARDED_BY(mutex_);
  Deadline quiet_until_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace noguess

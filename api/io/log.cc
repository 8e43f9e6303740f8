#include "noguess/api/io/log.h"

#include <unistd.h>

#include <thread>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "noguess/api/io/system.h"
#include "noguess/api/text/json_writer.h"

namespace noguess {
namespace {

constexpr size_t kMostWaitingBytes = size_t{1} << 20;

std::string LogLine(const char* level, const char* event, const LogFields& fields) {
  JsonWriter line;
  line.Object()
      .Add("time", absl::FormatTime("%Y-%m-%dT%H:%M:%E3SZ", absl::Now(), absl::UTCTimeZone()))
      .Add("level", level)
      .Add("event", event);
  for (const auto& [key, value] : fields) {
    const auto* text = std::get_if<std::string>(&value);
    text != nullptr ? line.Add(key, *text) : line.Key(key).Rounded(std::get<double>(value));
  }
  return line.FinishLine();
}

class LogWriter {
 public:
  // It is never destroyed, since its thread may be stuck in a write.
  static LogWriter& Get() {
    static auto* const kWriter = new LogWriter;
    return *kWriter;
  }

  void Add(const std::string& line, size_t most_waiting_bytes = kMostWaitingBytes) {
    const absl::MutexLock lock(&mutex_);
    if (waiting_.size() > most_waiting_bytes) {
      ++dropped_;
    } else {
      waiting_ += line;
    }
    changed_.SignalAll();
  }

  void Flush() {
    const Deadline give_up = Deadline::After(std::chrono::seconds(1));
    const absl::MutexLock lock(&mutex_);
    while ((writing_ || !waiting_.empty()) && give_up.Check().ok())
      changed_.WaitWithTimeout(&mutex_, absl::Milliseconds(100));
  }

 private:
  LogWriter() {
    std::thread([this] {
      for (;;) {
        const std::string lines = Take();
        for (size_t done = 0; done < lines.size();) {
          const ssize_t count = DespiteSignals(
              [&] { return write(STDERR_FILENO, &lines[done], lines.size() - done); });
          if (count <= 0) break;
          done += count;
        }
      }
    }).detach();
  }

  std::string Take() {
    const absl::MutexLock lock(&mutex_);
    writing_ = false;
    changed_.SignalAll();
    while (waiting_.empty()) changed_.Wait(&mutex_);
    writing_ = true;
    if (dropped_ > 0)
      waiting_ +=
          LogLine("error", "log_overflow", {{"lost", absl::StrCat(std::exchange(dropped_, 0))}});
    return std::exchange(waiting_, "");
  }

  absl::Mutex mutex_;
  absl::CondVar changed_;
  std::string waiting_ ABSL_GUARDED_BY(mutex_);
  int64_t dropped_ ABSL_GUARDED_BY(mutex_) = 0;
  bool writing_ ABSL_GUARDED_BY(mutex_) = false;
};

}  // namespace

void LogInfo(const char* event, const LogFields& fields) {
  LogWriter::Get().Add(LogLine("info", event, fields));
}

void LogWarning(const char* event, const LogFields& fields) {
  LogWriter::Get().Add(LogLine("warning", event, fields));
}

void LogError(const char* event, const LogFields& fields) {
  LogWriter::Get().Add(LogLine("error", event, fields));
}

void LogRoutine(const char* event, const LogFields& fields) {
  LogWriter::Get().Add(LogLine("info", event, fields), kMostWaitingBytes / 2);
}

void FlushLog() { LogWriter::Get().Flush(); }

void RepeatingError::Forget() {
  const absl::MutexLock lock(&mutex_);
  last_ = absl::OkStatus();
}

void RepeatingError::Note(const absl::Status& status) {
  if (status.ok() || absl::IsCancelled(status)) return;
  const absl::MutexLock lock(&mutex_);
  if (status == last_ && quiet_until_.Check().ok()) return;
  last_ = status;
  quiet_until_ = Deadline::After(std::chrono::minutes(1));
  LogError(event_, {{"error", std::string(status.message())}});
}

}  // namespace noguess

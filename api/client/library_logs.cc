#include "noguess/api/client/library_logs.h"

#include <grpc/support/log.h>

#include <atomic>
#include <mutex>

// Both libraries have given up logs of their own for Abseil's: gRPC in 1.65, and Protobuf in 22.
#if defined(NOGUESS_GRPC_LOGS_THROUGH_ABSEIL)
#include "absl/log/globals.h"
#include "absl/log/initialize.h"
#include "absl/log/log_sink_registry.h"
#endif
#if __has_include(<google/protobuf/stubs/logging.h>)
#include <google/protobuf/stubs/logging.h>
#endif

namespace noguess {
namespace {

std::atomic<GrpcErrorTaker> taker = nullptr;

void Pass(std::string_view message, bool is_last) {
  if (const GrpcErrorTaker take = taker) take(message, is_last);
}

#if defined(NOGUESS_GRPC_LOGS_THROUGH_ABSEIL)
class ErrorSink final : public absl::LogSink {
  void Send(const absl::LogEntry& entry) override {
    if (entry.log_severity() < absl::LogSeverity::kError) return;
    const bool is_last = entry.log_severity() == absl::LogSeverity::kFatal;
    if (is_last || entry.source_filename().find("protobuf") == std::string_view::npos)
      Pass(entry.text_message(), is_last);
  }
};

void Intercept() {
  absl::InitializeLog();
  absl::SetStderrThreshold(absl::LogSeverityAtLeast::kFatal);
  absl::AddLogSink(new ErrorSink);
}
#else
void Intercept() {
  gpr_set_log_function([](gpr_log_func_args* entry) {
    const std::string_view message = entry->message;
    Pass(message, message.starts_with("assertion failed"));
  });
}
#endif

}  // namespace

void TakeLibraryLogs(GrpcErrorTaker take) {
  taker = take;
  static std::once_flag once;
  std::call_once(once, Intercept);
#if __has_include(<google/protobuf/stubs/logging.h>)
  google::protobuf::SetLogHandler(nullptr);
#endif
}

}  // namespace noguess

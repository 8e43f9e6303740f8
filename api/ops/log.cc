#include "noguess/api/ops/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "absl/strings/str_cat.h"
#include "noguess/api/files/text.h"

namespace noguess {
namespace {

void Log(spdlog::level::level_enum level, const char* event, LogFields fields) {
  // Never destroyed, because gRPC's threads may log while the process exits.
  static spdlog::logger* const kLogger = [] {
    auto* logger = new spdlog::logger("noguess", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    logger->set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l",%v})",
                        spdlog::pattern_time_type::utc);
    return logger;
  }();
  std::string members = absl::StrCat(R"("event":)", JsonString(event));
  for (const auto& [key, value] : fields)
    absl::StrAppend(&members, ",", JsonString(key), ":", JsonString(value));
  kLogger->log(level, spdlog::string_view_t(members));
}

}  // namespace

void LogInfo(const char* event, LogFields fields) { Log(spdlog::level::info, event, fields); }

void LogError(const char* event, LogFields fields) { Log(spdlog::level::err, event, fields); }

}  // namespace noguess

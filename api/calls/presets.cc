#include "noguess/api/calls/presets.h"

#include <algorithm>

#include "noguess/api/calls/values.h"
#include "noguess/api/text/text.h"
#include "noguess/generator/versions/table.h"
#include "noguess/solver/status/reason.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::StatusOr<Preset> ParsePreset(std::string_view name) {
  for (const Preset& preset : {kPresets[0], kPresets[1], kPresets[2], kEvilPreset}) {
    if (Lower(Trim(name)) == preset.name) return preset;
  }
  return NotA("preset", name, "beginner, intermediate, expert or evil");
}

absl::Status AddDemandsOfPreset(std::string_view name, Order& order) {
  if (Lower(Trim(name)) != kEvilPreset.name || order.classic()) return absl::OkStatus();
  const Version& version = VersionOf(order.generator_version);
  if (!version.states_difficulty)
    return Invalid("generator_version", "the evil preset needs version 2");
  const auto need_one = [](const char* field, Range<int>& stalls) {
    stalls.min = std::max(stalls.min, 1);
    return stalls.max == 0 ? Invalid(field, "the evil preset has at least 1") : absl::OkStatus();
  };
  NOGUESS_TRY(need_one("deep_stalls", order.deep_stalls));
  if (!version.states_pace) return absl::OkStatus();
  if (order.easy_run.min.millionths > kEvilEasyRun.millionths)
    return Invalid("easy_run", "the evil preset has at most ", PercentText(kEvilEasyRun));
  order.easy_run.max.millionths = std::min(order.easy_run.max.millionths, kEvilEasyRun.millionths);
  return need_one("chain_stalls", order.chain_stalls);
}

}  // namespace noguess

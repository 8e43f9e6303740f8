#pragma once

#include <string_view>

#include "absl/status/statusor.h"
#include "noguess/generator/order.h"

namespace noguess {

absl::StatusOr<Preset> ParsePreset(std::string_view name);
// What the preset asks for beside its size and mines. `name` may be empty.
absl::Status AddDemandsOfPreset(std::string_view name, Order& order);

}  // namespace noguess

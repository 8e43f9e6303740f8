#pragma once

#include "absl/status/statusor.h"
#include "noguess/api/calls/limits.h"
#include "noguess/api/service/messages.h"
#include "noguess/generator/pack.h"

namespace noguess {

v1::GeneratePackRequest ToMessage(const Pack& pack);
// The result has passed CheckPack.
absl::StatusOr<Pack> ReadPack(const v1::GeneratePackRequest& request, const Limits& limits,
                              const Deadline& deadline = {});

}  // namespace noguess

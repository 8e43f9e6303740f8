#pragma once

#include "absl/status/statusor.h"
#include "noguess/solver/deadline.h"
#include "noguess/solver/facts.h"
#include "noguess/solver/position.h"

namespace noguess {

// The covered cells that are safe, and those that are mines, in every layout that fits the open
// numbers, the zones and the mine total. Flags are ignored.
// INVALID_ARGUMENT, naming the numbers in conflict or the total, if no layout fits.
// DEADLINE_EXCEEDED if the position is too hard for the deadline or for about 400 MB of memory.
absl::StatusOr<Facts> Deduce(const Position& position, const Deadline& deadline = {});

// The same from the numbers alone, for a position whose mine total is not known.
absl::StatusOr<Facts> DeduceWithoutTotal(const Position& position, const Deadline& deadline = {});

}  // namespace noguess

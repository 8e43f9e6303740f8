#pragma once

#include <optional>

#include "noguess/generator/mending/workbench.h"

namespace noguess {

// Few changes that meet the limits, by always taking one that helps much. Nothing if that jams.
absl::StatusOr<std::optional<CellSet>> Descend(Workbench& bench, RandomStream& random);

}  // namespace noguess

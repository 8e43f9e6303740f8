#pragma once

#include <vector>

#include "noguess/generator/mending/workbench.h"

namespace noguess {

// Adds to `found` changes that meet the limits with exactly `steps` moves or given cells: all of
// them, or at least `wanted`. False if it stopped short, since the bench's work passed `most_work`.
absl::StatusOr<bool> SearchExactly(Workbench& bench, int steps, int wanted, int64_t most_work,
                                   std::vector<CellSet>& found);

}  // namespace noguess

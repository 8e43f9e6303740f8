#pragma once

#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/api/calls/messages.h"

// Between the library's zones and their messages.

namespace noguess {

std::vector<v1::Zone> ToMessages(std::span<const Zone> zones);

// Zones as people give them, which then pass CheckZones. Their cells may be in any order, and a row
// or a column needs only its name. `mines` are a board's, and give a count that is left out.
absl::StatusOr<std::vector<Zone>> ReadZones(std::span<const v1::Zone> messages, const Size& size,
                                            const CellSet* mines);

}  // namespace noguess

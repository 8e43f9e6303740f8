#pragma once

#include <span>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "noguess/api/calls/messages.h"

// A zone as a line of text, which stands above its grid:
//
//     row 3: 4
//     column C: 2
//     colour red: 3 in A1 B1 A2 B2
//     zone north: 1 in C1 D1

namespace noguess {

// Each is followed by `end`.
std::string ZoneLines(std::span<const Zone> zones, std::string_view end = "\n");
// Whether it is meant as one. A title such as "Zone 2: The caves" is not.
bool IsZoneLine(std::string_view line);
absl::StatusOr<v1::Zone> ParseZoneLine(std::string_view line, const std::string& where);

}  // namespace noguess

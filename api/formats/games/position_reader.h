#pragma once

#include <functional>
#include <optional>
#include <string>

#include "noguess/api/formats/drawings/scanner.h"

namespace noguess {

using PositionVisitor =
    std::function<absl::Status(const GivenPosition& given, const std::string& where)>;

// Reads positions as text, JSON, links or other programs' files, one at a time. `mines` is the
// total for those that do not give theirs, and must agree with those that do.
// INVALID_ARGUMENT, naming the file, line and cause, for a fault or a file without positions.
absl::Status ReadPositions(TextSource source, std::optional<int> mines,
                           const PositionVisitor& visit, const Assumptions& assumed = {});

// Whether its first grid has ? beside numbers, and so cannot be a board. It only peeks.
bool BeginsWithCoveredCells(TextSource& file);

}  // namespace noguess

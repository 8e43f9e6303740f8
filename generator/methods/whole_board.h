#pragma once

#include <optional>

#include "noguess/generator/search/search.h"

// The methods of version 1, which judge every change on the whole board.

namespace noguess::version1 {

extern const Methods kOwnMethods;

// A layout of `mines` mines that the order's rules win, or nothing if that takes too many rounds.
absl::StatusOr<std::optional<CellSet>> Repair(Search& search, int mines);

// Layouts with the order's mines that its rules win, stirred; nothing if the method jams.
absl::StatusOr<std::optional<CellSet>> FillAndStir(Search& search);
absl::StatusOr<std::optional<CellSet>> CarveAndStir(Search& search);

}  // namespace noguess::version1

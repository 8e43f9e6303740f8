#pragma once

#include <algorithm>
#include <optional>

#include "noguess/generator/search/search.h"
#include "noguess/solver/sieve/editor.h"

// The methods of version 2, whose work for a cell does not grow with the board.

namespace noguess::version2 {

extern const Methods kOwnMethods;
int RejectionLimit(const Search& search);
Method FirstMethod(const Search& search);
absl::StatusOr<std::optional<CellSet>> RunMethod(Search& search, Method method);

// Too large to judge each change on the whole board. A middling one is not, as long as patient
// rejection could show the difference.
bool IsLarge(const Search& search);
// A plain board with no drawing. Versions 1 and 2 know no other.
bool IsUsual(const Order& order);

// A layout of the drawn mines and `count` more that the order's rules win, or nothing if that takes
// too many rounds.
absl::StatusOr<std::optional<CellSet>> Mend(Search& search, int count);

// Solid mines round a clearing of at least `area` cells, all of which the first click opens.
CellSet Clearing(Search& search, int area);

// These add mines to a layout that the rules win until it has the order's, and stir them; nothing
// if that jams. The first judges each change on the whole board, and the second in a window.
absl::StatusOr<std::optional<CellSet>> FillWhole(Search& search, CellSet mines);
absl::StatusOr<std::optional<CellSet>> FillByWindows(Search& search, CellSet mines);

// Fair boards have more mines on the rim than filling puts there, and sweeps are slow to bring
// them. So each cell of the rim tries to trade with another cell, `times` times.
absl::Status TradeWithRim(Search& search, Editor& editor, int times);

// The mines in a hundred free cells, rounded down.
inline int PercentMines(const Search& search) {
  return 100 * search.free_mines() / std::max(search.free_cells, 1);
}

}  // namespace noguess::version2

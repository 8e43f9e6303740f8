#pragma once

#include <algorithm>
#include <optional>

#include "noguess/generator/search/search.h"
#include "noguess/solver/sieve/move_judge.h"

// The ways to a layout that the order's rules win, where rejection would take too long.

namespace noguess {

// These three are what Methods asks for. Their work for a cell does not grow with the board.
int RejectionLimit(const Search& search);
Method FirstMethod(const Search& search);
absl::StatusOr<std::optional<CellSet>> RunMethod(Search& search, Method method);
// RunMethod, with a last step that makes large boards fairer.
absl::StatusOr<std::optional<CellSet>> RunAndTrade(Search& search, Method method);

// The candidates to reject if better than one layout in 500 should win, and otherwise 0.
int RejectionLimitByOdds(const Search& search);

// Too large to judge each change on the whole board. A middling one is not, as long as patient
// rejection could show the difference.
bool IsLarge(const Search& search);

// A layout of the drawn mines and `count` more that the order's rules win, or nothing if that takes
// too many rounds.
absl::StatusOr<std::optional<CellSet>> Repair(Search& search, int count);
// The same with no drawing. It is less fair, and reaches denser boards.
absl::StatusOr<std::optional<CellSet>> RepairRoughly(Search& search, int mine_count);

// Adds mines to a layout that the rules win, or takes them from the edge of its safe area, until
// the count is the order's, and then stirs them; nothing if that jams.
absl::StatusOr<std::optional<CellSet>> AdjustAndStir(Search& search, CellSet winning,
                                                     int moves_per_mine);
// That, from a board that is solid mines.
absl::StatusOr<std::optional<CellSet>> CarveAndStir(Search& search);

// Solid mines round a clearing of at least `area` cells, all of which the first click opens.
CellSet Clearing(Search& search, int area);

// These add mines to a layout that the rules win until it has the order's, and stir them; nothing
// if that jams. The first judges each change on the whole board, and the second in a window.
absl::StatusOr<std::optional<CellSet>> FillWhole(Search& search, CellSet mines);
absl::StatusOr<std::optional<CellSet>> FillByWindows(Search& search, CellSet mines);

// Fair boards have more mines on the rim than filling puts there, and sweeps are slow to bring
// them. So each cell of the rim tries to trade with another cell, `times` times.
absl::Status TradeWithRim(Search& search, MoveJudge& judge, int times);

// The mines in a hundred free cells, rounded down.
inline int PercentMines(const Search& search) {
  return 100 * search.free_mines() / std::max(search.free_cells, 1);
}

}  // namespace noguess

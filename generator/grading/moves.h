#pragma once

#include <optional>

#include "noguess/generator/search/search.h"

namespace noguess {

// A mine's way to a cell near it. Nothing if that cell is not free.
std::optional<MineMove> DrawStep(const CellSet& mines, const CellSet& fixed, const Dealer& dealer,
                                 RandomStream& random);
// `mines` with one moved: far, or by such a step, which changes less.
std::optional<CellSet> WithOneMoved(Search& search, const CellSet& mines);

// A plain subset or overlap that is no 1-1 or 1-2 is nearly always a 1 and a 4 at the corner of an
// opening, which moving one mine at a time hardly ever builds. This draws one, turned at random:
//
//     . . .        At the board's edge, which cuts off the left column, it is a subset.
//     . 0 . *      Elsewhere it is an overlap.
//     . 1 4 *      One of the two cells "?" is a mine.
//     . ? ? *
//
// Other mines come or go to keep the count. Nothing if it does not fit where it falls.
std::optional<CellSet> WithOneFour(Search& search, const CellSet& mines, bool at_edge);

}  // namespace noguess

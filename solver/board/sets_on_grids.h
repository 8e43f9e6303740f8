#pragma once

#include <array>

#include "noguess/solver/cell_set.h"

// Whole sets at a time, on boards that are not plain.

namespace noguess {

// As Neighbourhood and CountAround, into sets of the same size. These leave stray bits in gaps
// and beyond the last column, so only intersect with the results, subtract them, or give them to
// ClearOffGrid.
void SpreadOnGrid(const CellSet& set, CellSet& spread);
void CountOnGrid(const CellSet& set, std::array<CellSet, 4>& digits);
void ClearOffGrid(CellSet& set);

// Unlike those of a Map, they leave out the cells that a template has cut.
Surroundings SurroundingsOf(const Size& size);

}  // namespace noguess

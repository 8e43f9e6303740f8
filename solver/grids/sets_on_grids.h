#pragma once

#include <array>

#include "noguess/solver/cell_set.h"

// Whole sets at a time, on boards that are not plain.

namespace noguess {

// Neighbourhood and CountAround, into empty sets.
void GrowOnGrid(const CellSet& set, CellSet& grown);
void CountOnGrid(const CellSet& set, std::array<CellSet, 4>& digits);

void ClearGaps(CellSet& set);

}  // namespace noguess

#pragma once

#include <cstdint>

#include "noguess/solver/cell_set.h"

namespace noguess {

// ShapeOf for a board that is not plain. It stays the same under every turn, mirror and slide that
// the board's cells allow.
uint64_t ShapeOnGrid(const CellSet& mines);

}  // namespace noguess

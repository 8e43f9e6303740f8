#pragma once

#include "noguess/solver/cell_set.h"

namespace noguess {

// What has been proven about covered cells.
struct Facts {
  explicit Facts(Size size) : safe(size), mines(size) {}

  CellSet safe;
  CellSet mines;
};

}  // namespace noguess

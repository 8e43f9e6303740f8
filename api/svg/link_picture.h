#pragma once

#include <string>

#include "noguess/solver/geometry.h"

namespace noguess {

// What the outlines of a user's map do not show: a dotted line between neighbours that lie apart,
// and a solid one from each large further part of a cell to its main one. Empty if there is none.
std::string DrawLinks(const Size& size);

}  // namespace noguess

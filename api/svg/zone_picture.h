#pragma once

#include <span>
#include <string>

#include "noguess/api/svg/cell_picture.h"

// A row's count stands at its right end, and a column's below it. Other zones mark their cells, and
// have a key under the board.

namespace noguess {

// What that adds to the extent of `cells`.
Pixels WithRoomForZones(const Size& size, Pixels cells, std::span<const Zone> zones);
std::string DrawZones(const Size& size, std::span<const Zone> zones, Medium medium);

}  // namespace noguess

#pragma once

#include <array>
#include <span>

#include "noguess/solver/grid.h"
#include "noguess/solver/patch.h"

namespace noguess {

struct CellKind {
  // The cell and its neighbours. If one cell touches another, that one must touch it too.
  Patch around;
  // Clockwise, in steps from the cell's own place.
  std::span<const Point> outline;
  // The steps by which its row is moved to the right.
  double shift = 0;
  // What a terminal shows to its left.
  char left_edge = ' ';
};

// All that makes a lattice. It repeats after two cells each way.
struct GridRules {
  constexpr const CellKind& KindOf(Cell cell) const {
    return kinds[(cell.x & 1) + 2 * (cell.y & 1)];
  }
  // Such a side must be even to wrap.
  constexpr bool alternates_across() const {
    return kinds[0].around != kinds[1].around || kinds[2].around != kinds[3].around;
  }
  constexpr bool alternates_down() const {
    return kinds[0].around != kinds[2].around || kinds[1].around != kinds[3].around;
  }
  // How many columns away a neighbour can be.
  constexpr int reach() const {
    const Patch all = kinds[0].around | kinds[1].around | kinds[2].around | kinds[3].around;
    return (all - Patch::Drawn("###/###/###")).Empty() ? 1 : 2;
  }

  const char* name;
  // From one place to the next, across and down.
  Point step;
  // For A1, B1, A2 and B2.
  std::array<CellKind, 4> kinds;
  // If `name` is short for a word, any that begins with this names the grid too.
  const char* long_name = nullptr;
};

}  // namespace noguess

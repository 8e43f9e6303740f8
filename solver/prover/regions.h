#pragma once

#include <bitset>
#include <vector>

#include "noguess/solver/prover/chances.h"

namespace noguess {

inline constexpr int kMostRegionCells = 128;
inline constexpr int kMostRegionLayouts = 10'000;

// Undecided cells that are a game of their own: nothing outside them can tell anything of them.
struct Region {
  Size size;
  // Row by row.
  std::vector<Cell> cells;
  // Every layout that fits, with a bit for each of `cells`.
  std::vector<std::bitset<kMostRegionCells>> layouts;
};

struct Regions {
  // Those that are small enough to list.
  std::vector<Region> listed;
  // Whether they hold every undecided cell.
  bool cover_all = true;
};

// A walled-in area whose numbers fix its mine count is a region. So are all other areas together,
// as the mine total ties them to each other.
absl::StatusOr<Regions> ListRegions(const Chances& chances, const Deadline& deadline);

}  // namespace noguess

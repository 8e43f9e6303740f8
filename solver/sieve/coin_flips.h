#pragma once

#include <array>
#include <vector>

#include "noguess/solver/cell_set.h"

namespace noguess {

// On a map: the pairs of cells that only a few witnesses tell apart, by touching just one of them.
// If those are all mines, a mine and a safe cell could trade places with no number seeing it.
class CoinFlips {
 public:
  CoinFlips(const Size& size, const Surroundings& around);

  bool AnyIn(const CellSet& mines, const CellSet& decided) const;

 private:
  static constexpr int kMostWitnesses = 3;

  // One of the two is the `mine`, and it also fills the places that no witness has.
  struct Twins {
    Slot mine;
    Slot safe;
    std::array<Slot, kMostWitnesses> witnesses;
  };

  // Those of each mine, from its place in `firsts_` on.
  std::vector<Twins> twins_;
  std::vector<int> firsts_;
};

}  // namespace noguess

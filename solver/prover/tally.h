#pragma once

#include <array>
#include <vector>

#include "noguess/solver/prover/diagram.h"
#include "noguess/solver/prover/weight.h"

namespace noguess {

// The layouts of a whole board: the frontier's, joined by the mine total with the interior's.
// `Weight` is AnyLayout or LayoutCount.
template <typename Weight>
struct Tally {
  Weight total;
  // For each group by rank, the layouts with 0 to 8 mines in it.
  std::vector<std::array<Weight, 9>> by_group;
  // The layouts with each number of mines in the interior.
  std::vector<std::pair<int, Weight>> by_interior;
};

inline double MeanMinesOfGroup(const Tally<LayoutCount>& tally, int rank) {
  double mean = 0;
  for (int mines = 1; mines <= 8; ++mines) {
    const LayoutCount layouts = tally.by_group[rank][mines];
    if (layouts.any()) mean += mines * (layouts / tally.total);
  }
  return mean;
}

inline double MeanMinesOfInterior(const Tally<LayoutCount>& tally) {
  double mean = 0;
  for (const auto& [mines, layouts] : tally.by_interior) mean += mines * (layouts / tally.total);
  return mean;
}

// What is left for the frontier and the interior to share.
struct Remainder {
  int mines = 0;
  // Undecided cells that no clue touches.
  int interior_cells = 0;
};

enum class TallyDepth : uint8_t { kTotalOnly, kByGroup };

template <typename Weight>
absl::StatusOr<Tally<Weight>> TallyLayouts(const Diagram& diagram, Remainder remainder,
                                           TallyDepth depth, const Deadline& deadline);

}  // namespace noguess

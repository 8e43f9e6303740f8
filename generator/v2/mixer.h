#pragma once

#include <vector>

#include "noguess/generator/v1/search.h"
#include "noguess/solver/sieve/editor.h"

namespace noguess::version2 {

// Adds or moves mines among some cells of an editor's layout, once.
class Mixer {
 public:
  // `search` and `editor` must outlive the mixer.
  Mixer(version1::Search& search, Editor& editor, const CellSet& cells);

  int safe_count() const { return static_cast<int>(safe_.size()); }

  // Offers a mine to each safe cell, at random, until `wanted` have taken one. Returns how many
  // did.
  absl::StatusOr<int> Offer(int wanted);
  // Pairs mines with safe cells at random, and offers each pair to trade places. A trade is as
  // likely as its reverse, so sweeps tend to make every layout equally likely.
  absl::Status Sweep();

 private:
  // Swaps a random one of `cells`, from `place` on, into that place.
  Cell Draw(std::vector<Cell>& cells, int place);

  version1::Search& search_;
  Editor& editor_;
  std::vector<Cell> mines_;
  std::vector<Cell> safe_;
};

}  // namespace noguess::version2

#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "noguess/solver/difficulty.h"
#include "noguess/solver/level.h"
#include "noguess/solver/prover/clue.h"

namespace noguess {

// Says what stalls cost. It keeps its buffers between calls, so each thread needs its own.
class StallScorer {
 public:
  explicit StallScorer(Size size);

  static constexpr int PairCost(int cells) { return StallCost(2, cells); }
  // The total counts as a clue, and about every other one of the rest takes part.
  static constexpr int CountCost(int live_clues, int cells) {
    return StallCost(std::clamp(1 + live_clues / 2, 3, 5), cells);
  }
  // `before` are the undecided cells of the stall, `found` those of them that `level` decides, and
  // `mines` has the proven ones among the others.
  int DeepCost(Level level, const Position& position, const CellSet& before, const CellSet& found,
               const CellSet& mines);

 private:
  static constexpr int kMostTried = 4;
  // A region is the cells that just the same numbers of a group touch, named by a bit for each.
  static constexpr int kRegions = 1 << kMostTried;

  struct Number {
    Slot slot;
    int need = 0;
    // Its undecided cells are those of `cells_` from here to there.
    int first_cell = 0;
    int end_cell = 0;
    // Those that share a cell with it; filled in when first needed.
    int first_neighbour = -1;
    int end_neighbour = -1;
    bool offered = false;
  };

  // The fewest numbers that decide a cell, or kMostTried + 1.
  int FewestNumbers(const CellSet& beside_found);
  int IndexOf(Slot slot);
  // Whether the group, with `more` of the offers from `first_offer` on, can decide a cell.
  bool Grow(int more, size_t first_offer);
  void Offer(int number);
  void FindNeighbours(int number);
  void Toggle(int number, int place);
  bool GroupDecides();

  const Position* position_ = nullptr;
  const CellSet* undecided_ = nullptr;
  const CellSet* found_ = nullptr;
  CellSet mines_;
  CellSet live_;
  std::vector<Number> numbers_;
  std::vector<Slot> cells_;
  std::vector<int> neighbours_;
  std::vector<int> offers_;
  BySlot<int> index_at_slot_;
  // The group that is being tried.
  int size_ = 0;
  std::array<int, kMostTried> needs_{};
  BySlot<uint8_t> region_at_slot_;
  std::array<int, kRegions> cells_in_{};
  std::array<int, kRegions> unfound_in_{};
};

}  // namespace noguess

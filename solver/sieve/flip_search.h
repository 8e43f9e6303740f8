#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "noguess/solver/cell_set.h"

namespace noguess {

// The sieve's last two levels. A safe cell is provable exactly when no other layout shows the same
// numbers with a mine there, so this flips the cell in the true layout and tries to repair the
// numbers that go wrong by flipping more.
class FlipSearch {
 public:
  enum class Result : uint8_t { kProved, kStuck, kGaveUp };

  // With `first_only`, a search ends at the first cell that it proves.
  FlipSearch(Size size, bool first_only);

  // Adds to `proved` safe cells that follow from the numbers among `decided`.
  Result ByNumbers(const CellSet& mines, const CellSet& decided, CellSet& proved);
  // After ByNumbers was stuck: the same with the mine total.
  Result ByTotal(CellSet& proved);

 private:
  struct Spot {
    // For a number: its neighbours that may still flip, safe ones and mines, and its surplus of
    // mines.
    std::array<uint16_t, 2> free{};
    int16_t surplus = 0;
    // For a frontier cell: the numbers beside it.
    uint16_t numbers = 0;
    uint8_t is_mine = 0;
    bool held = false;
    // What it has been seen to flip under.
    bool flips_by_numbers = false;
    bool flips_by_total = false;
  };

  Result TryEach(bool Spot::*known_to_flip, CellSet& proved);
  bool TryFlip(Slot cell);
  bool Repair();
  bool RepairTotal();
  // Flips each of `cells` in turn, the earlier ones staying as they are, until one succeeds.
  template <typename NextCell>
  bool TryAny(NextCell next_cell);
  void ToggleHeld(Slot cell);

  bool first_only_;
  std::array<int, 9> steps_{};
  std::vector<Spot> spots_;
  // Safe frontier cells, then mines.
  std::array<std::vector<Slot>, 2> frontier_;
  // A list of the wrong numbers for each flip in progress; the last one is current.
  std::vector<Slot> wrong_;
  Slot* wrong_first_ = nullptr;
  Slot* wrong_end_ = nullptr;
  std::vector<Slot> held_;
  CellSet interior_safe_;
  bool use_total_ = false;
  // Mines gained by the flips so far, and the gains that the interior can make up for.
  int gain_ = 0;
  int least_gain_ = 0;
  int most_gain_ = 0;
  bool found_fits_total_ = false;
  int steps_left_ = 0;
};

}  // namespace noguess

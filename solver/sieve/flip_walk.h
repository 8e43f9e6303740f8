#pragma once

#include <array>
#include <vector>

#include "noguess/solver/cell_set.h"
#include "noguess/solver/sieve/flip_search.h"
#include "noguess/solver/sieve/trail.h"

namespace noguess {

// The search of FlipSearch, on the board itself. A step takes longer, but nothing has to be loaded,
// so it suits a few cells of a long frontier.
//
// Flips that no number sees are an alibi for their safe cells: no chain can prove those. It keeps
// each cell's last alibi, as that mostly still holds on the next layout.
class FlipWalk {
 public:
  using Result = FlipSearch::Result;

  // Both must outlive it.
  FlipWalk(const Size& size, const Surroundings& around, Trail& trail);

  // Adds to `decided` those of the safe `cells` that the numbers prove, and their steps to the
  // trail. If it is stuck, each of them has an alibi.
  Result Prove(const CellSet& cells, const CellSet& mines, CellSet& decided);
  // How many cells flip in the longest alibi that served in that call.
  int longest_alibi() const { return longest_alibi_; }

 private:
  static constexpr int kDigits = 6;
  static constexpr int kMostFlips = (1 << (kDigits - 1)) - 1;

  // The search's state in one word of a CellSet.
  struct Word {
    // Each cell's surplus of mines round it, in two's complement.
    std::array<uint64_t, kDigits> surplus;
    uint64_t wrong;
    // Cells that may not flip any more, and those that have.
    uint64_t held;
    uint64_t flipped;
    // The cells round the numbers that it has tried to make right.
    uint64_t read;
  };
  struct Alibi {
    struct Part {
      uint64_t flipped;
      uint64_t were_mines;
      // These would show another number, so they must not be open.
      uint64_t wrong;
      int index;
    };

    std::vector<Part> parts;
    int flips = 0;
  };

  bool HasAlibi(Slot cell);
  // Towards a mine or away from one.
  void Count(Slot cell, bool is_gain);
  uint64_t OptionsIn(Surroundings::Word around, bool lacks_mines) const;
  Result Refute(Slot cell, int flips);
  Result MakeRight(int flips);
  void KeepAlibi(int flips);

  const Surroundings& around_;
  Trail& trail_;
  const uint64_t* mines_ = nullptr;
  const uint64_t* decided_ = nullptr;
  std::vector<Word> words_;
  // The indexes of those that the search in hand has changed.
  std::vector<int> touched_;
  std::vector<uint8_t> is_touched_;
  int steps_left_ = 0;
  BySlot<Alibi> alibis_;
  Alibi fresh_;
  int longest_alibi_ = 0;
};

}  // namespace noguess

#pragma once

#include "noguess/solver/game.h"
#include "noguess/solver/prover/map_pairs.h"

namespace noguess {

// As SetProver, on a map.
class MapProver {
 public:
  explicit MapProver(const Size& size);

  void Restart() { seen_.Clear(); }
  void PlaySingles(Game& game, CellSet& proven_mines);
  bool FindPairs(CellSet& found_mines, CellSet& found_safe);

 private:
  // What a number still says.
  struct Rest {
    int need = 0;
    int cells = 0;
  };

  // Sets `pending_` to the cells round those that are newly decided; false if none is.
  bool NoticeDecided(const CellSet& open);
  void ApplySingle(Slot number, int shown, CellSet& proven_mines);

  CellSet all_;
  CellSet undecided_;
  // The cells that were decided when single numbers last stopped.
  CellSet seen_;
  CellSet pending_;
  CellSet safe_;
  // The numbers that have an undecided cell, and those of them that no pair has been tried with
  // since they changed.
  CellSet live_;
  CellSet unpaired_;
  BySlot<Rest> rests_;
  // How many proven mines each cell touches.
  BySlot<uint8_t> proven_;
  MapPairs pairs_;
};

}  // namespace noguess

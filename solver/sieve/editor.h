#pragma once

#include <optional>
#include <vector>

#include "noguess/solver/sieve/sieve.h"

namespace noguess {

// Changes a layout that the sieve's rules win, a mine at a time, refusing the changes after which
// they would not.
//
// It keeps stages of the last solve, and solves again only round the changed cells. A stage that
// does not touch them is reached as before. And once a changed cell and its neighbours are decided,
// what is left is what was left of the old layout, so later stages hold again.
class Editor {
 public:
  // `sieve` must outlive the editor.
  Editor(Sieve& sieve, CellSet mines, Cell start);

  const CellSet& mines() const { return mines_; }

  // Takes the mine off `from` and puts one on the safe cell `to`; either may be left out.
  // Returns whether the rules still win. If not, the layout stays as it was.
  absl::StatusOr<bool> TryMove(std::optional<Cell> from, std::optional<Cell> to,
                               const Deadline& deadline);

 private:
  // A changed cell and its neighbours.
  struct Zone {
    Slot center;
    Patch cells;
    // The first stage that touches it.
    int first_stage;
    bool settled;
  };

  absl::StatusOr<bool> StillWins(std::span<Zone> zones, const Deadline& deadline);
  Zone ZoneOf(std::optional<Cell> cell) const;
  void KeepStage(const CellSet& decided);
  // Takes the fresh stages, but for those that add little.
  void ReplaceStagesFrom(int first);

  Sieve& sieve_;
  CellSet mines_;
  CellSet all_;
  // Growing sets of decided cells, from the start on. None rests on the mine total.
  std::vector<CellSet> stages_;
  // The stages that replace the later ones if the change is kept; the first `fresh_count_` count.
  std::vector<CellSet> fresh_;
  int fresh_count_ = 0;
  int least_stage_growth_;
};

}  // namespace noguess

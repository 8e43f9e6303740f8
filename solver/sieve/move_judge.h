#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "noguess/solver/sieve/trail_judge.h"

namespace noguess {

// Changes a layout that the sieve's rules win, a mine at a time, refusing the changes after which
// they would not. In a window it refuses those after which they would decide less.
//
// On plain squares, it keeps stages of the last solve, and solves again only round the changed
// cells. A stage that does not touch them is reached as before. And once a changed cell is decided,
// and the neighbours of a number that was lost, what is left is what was left of the old layout, so
// later stages hold again. On other grids a step over the whole board is slow, and a TrailJudge
// does the work.
class MoveJudge {
 public:
  // `sieve` must outlive the judge.
  MoveJudge(Sieve& sieve, CellSet mines, Cell start);

  // Turns to the layout of another window, of which `known` is decided already. Returns all that
  // the rules decide. A changed cell and its neighbours must be among those, and it must not be
  // `known` or touch a number that is.
  absl::StatusOr<CellSet> Begin(const CellSet& mines, const CellSet& known,
                                const Deadline& deadline);

  const CellSet& mines() const { return mines_; }

  // Takes the mine off `from` and puts one on the safe cell `to`; either may be left out.
  // Returns whether the change is kept. If not, the layout stays as it was.
  absl::StatusOr<bool> TryMove(std::optional<Cell> from, std::optional<Cell> to,
                               const Deadline& deadline);

 private:
  // What must be decided round a changed cell.
  struct Zone {
    Slot center;
    Patch cells;
    // The first stage that may rest on it.
    int first_stage;
  };
  // A stage of the solve in hand, and how many of the old stages hold after it.
  struct FreshStage {
    CellSet decided;
    int valid_stages = 0;
  };

  absl::StatusOr<bool> StillWins(std::span<const Zone> zones, const Deadline& deadline);
  Zone ZoneOf(std::optional<Cell> cell) const;
  void KeepFresh(const CellSet& decided, int valid_stages);
  void Append(const CellSet& stage);
  // The fresh stages take the places of old ones, from `first` on, and are added to the rest.
  void MergeFresh(int first, bool later_stages_hold);
  void DropStagesThatAddLittle();

  Sieve& sieve_;
  CellSet mines_;
  CellSet all_;
  // Growing sets of decided cells, from the start on; the first `stage_count_` count. None rests
  // on the mine total.
  std::vector<CellSet> stages_;
  int stage_count_ = 1;
  std::vector<FreshStage> fresh_;
  int fresh_count_ = 0;
  CellSet decided_;
  std::unique_ptr<TrailJudge> by_trail_;
};

}  // namespace noguess

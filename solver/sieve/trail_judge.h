#pragma once

#include "noguess/solver/sieve/flip_walk.h"
#include "noguess/solver/sieve/sieve.h"

namespace noguess {

// Says whether a layout is won that differs in a few cells from the last that was. It takes the old
// steps again, which is far quicker than finding them. Where that stops, it looks for a new step
// round the changed cells, and further off only if there is none. It cannot be moved.
class TrailJudge {
 public:
  // `sieve` must outlive it.
  TrailJudge(Sieve& sieve, const Size& size);
  TrailJudge(const TrailJudge&) = delete;

  // `mines` differ from the last layout that was won in the cells `changed`.
  absl::StatusOr<bool> Wins(const CellSet& mines, const CellSet& changed, const CellSet& start,
                            const Deadline& deadline);

 private:
  // By the numbers in `area`, and without the mine total.
  FlipWalk::Result StepIn(const CellSet& area, const CellSet& mines);
  absl::StatusOr<bool> StepAnywhere(const CellSet& mines, const Deadline& deadline);
  // After no number has given a step.
  bool TotalMayTell(const CellSet& mines) const;

  Sieve& sieve_;
  Trail trail_;
  MapSieve rules_;
  FlipWalk flips_;
  CellSet decided_;
  CellSet found_;
  // The cells round the numbers that were last tried.
  CellSet in_sight_;
};

}  // namespace noguess

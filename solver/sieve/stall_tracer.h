#pragma once

#include <functional>
#include <optional>

#include "noguess/solver/prover/stall_scorer.h"
#include "noguess/solver/sieve/sieve.h"

namespace noguess {

// Plays a layout from stall to stall, with a Sieve. It serves one size; each
// thread needs its own.
class StallTracer {
 public:
  struct Stall {
    Level level;
    // Open cells and proven mines, and the cells that the level decides next.
    const CellSet& decided;
    const CellSet& found;
  };
  // Returns whether to go on.
  using Visitor = std::function<bool(const Stall& stall)>;

  // Only the rules up to `highest` are used.
  StallTracer(Size size, Level highest, const ByWidth<SieveKernels>& kernels);

  // The level from the safe cell `start`; nothing if the rules do not win, or `visit` says stop.
  absl::StatusOr<std::optional<Level>> Trace(const CellSet& mines, Cell start,
                                             const Deadline& deadline, const Visitor& visit);
  // `decided` and all that single numbers add to it. It may be called by a visitor.
  CellSet AfterSingles(const CellSet& mines, CellSet decided) const {
    return sieve_.AfterSingles(mines, std::move(decided));
  }
  ScoredStall Score(const Stall& stall, const CellSet& mines);

 private:
  Sieve sieve_;
  StallScorer scorer_;
  CellSet found_;
};

}  // namespace noguess

#pragma once

#include <optional>

#include "absl/status/statusor.h"
#include "noguess/solver/deadline.h"
#include "noguess/solver/level.h"
#include "noguess/solver/prover/reasoner.h"
#include "noguess/solver/sieve/coin_flips.h"
#include "noguess/solver/sieve/flip_search.h"
#include "noguess/solver/sieve/map_sieve.h"
#include "noguess/solver/sieve/set_sieve.h"
#include "noguess/solver/sieve/sieve_kernels.h"
#include "noguess/solver/simd/tiling.h"

namespace noguess {

// Finds the level of a layout, exactly and fast, by looking at it. That is no proof that a player
// could do the same: the Prover signs boards off. It serves one size; each thread needs its own.
class Sieve {
 public:
  // Only the rules up to `highest` are used.
  // With the inner numbers alone it serves windows of a board, which it never wins.
  Sieve(Size size, Level highest, const ByWidth<SieveKernels>& kernels,
        Tiling::Numbers numbers = Tiling::Numbers::kAll);

  Level highest() const { return highest_; }

  // The level from the safe cell `start`, or nothing if the rules do not win.
  absl::StatusOr<std::optional<Level>> Grade(const CellSet& mines, Cell start,
                                             const Deadline& deadline);
  // The safe cells that are still covered where the rules stop, or else those that overflow.
  absl::StatusOr<CellSet> Unreached(const CellSet& mines, Cell start, const Deadline& deadline);

  // The same work in steps. `decided` holds open cells and proven mines.
  // A quick test that finds most hopeless layouts, and never a sound one. It finds all in
  // which a number overflows.
  bool HasCoinFlip(const CellSet& mines, const CellSet& decided) const;
  // To be called whenever the layout or `decided` has changed from outside.
  void Restart() {
    tiling_.WakeAll();
    if (on_sets_) on_sets_->Restart();
    if (on_map_) on_map_->Restart();
  }
  // Decides more cells by the lowest level that can, and returns it; nothing if none can.
  absl::StatusOr<std::optional<Level>> Step(const CellSet& mines, CellSet& decided,
                                            const Deadline& deadline);
  // The same where pairs have stopped.
  absl::StatusOr<std::optional<Level>> SearchFlips(const CellSet& mines, CellSet& decided,
                                                   const Deadline& deadline);
  // Steps until they stop, and returns the highest level that it took; nothing if they do not win.
  absl::StatusOr<std::optional<Level>> Run(const CellSet& mines, CellSet& decided,
                                           const Deadline& deadline);
  // For a window: until the next call, it is known that the rules decide no cells but these.
  void ExpectAtMost(const CellSet& cells) { flips_.TryOnly(cells); }
  bool IsWon(const CellSet& mines, const CellSet& decided) const;

  // The same work from stall to stall.
  void ApplySingles(const CellSet& mines, CellSet& decided);
  // Where single numbers have stopped: puts in `found` all that the lowest level decides, and
  // returns that level; nothing if no rule decides a cell.
  absl::StatusOr<std::optional<Level>> FindAll(const CellSet& mines, const CellSet& decided,
                                               CellSet& found, const Deadline& deadline);
  // To be called when `cells` have been added to `decided` from outside.
  void Wake(const CellSet& cells) { tiling_.Wake(cells); }
  // `decided` and all that single numbers add to it. It disturbs no work in hand.
  CellSet AfterSingles(const CellSet& mines, CellSet decided) const;

 private:
  bool on_tiles() const { return on_tiles_; }
  // By whichever of the two below serves the board.
  bool ApplySinglesOffTiles(const CellSet& mines, CellSet& decided) const;
  bool FindPairsOffTiles(const CellSet& mines, const CellSet& decided, CellSet& found,
                         Wanted wanted);
  const TileFrame& only_tile() const { return tiling_.frames().front(); }
  FlipSearch::Front& FrontierOf(const CellSet& mines, const CellSet& decided);
  // The pair rule on a board that is not plain, then singles until they stop.
  bool ApplyPairsOffTiles(const CellSet& mines, CellSet& decided);
  absl::StatusOr<std::optional<Level>> AskReasoner(const CellSet& mines, const CellSet& decided,
                                                   const Deadline& deadline);
  // What the reasoner makes of all the numbers.
  absl::StatusOr<Facts> ReasonByNumbers(const CellSet& mines, const CellSet& decided,
                                        const Deadline& deadline);

  Level highest_;
  Tiling::Numbers numbers_;
  CellSet all_;
  CellSet usable_;
  Tiling tiling_;
  SieveKernels kernels_;
  bool is_one_tile_;
  bool on_tiles_;
  // Otherwise one of these takes the place of the tiles. AfterSingles borrows its buffers.
  mutable std::optional<SetSieve> on_sets_;
  mutable std::optional<MapSieve> on_map_;
  mutable std::optional<CoinFlips> coin_flips_;
  FlipSearch flips_;
  Reasoner reasoner_;
  FlipSearch::Front frontier_;
  // The start that was last graded from. A vector is slow to load what has just been written.
  CellSet only_start_;
  CellSet proved_;
};

}  // namespace noguess

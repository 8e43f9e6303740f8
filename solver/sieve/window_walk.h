#pragma once

#include <deque>
#include <functional>
#include <vector>

#include "noguess/solver/sieve/move_judge.h"

namespace noguess {

// Plays a large layout window by window, and lets mines move in each as the front passes. A change
// is judged in its window alone, so its cost does not grow with the board. That is sound: the
// numbers that led there do not see the change, and all that the window decided is decided again.
//
//     +-----------------------+
//     | k k k . . . . . ? ? ? |     k  known before
//     | k k k . m m m . ? ? ? |     .  decided here
//     | k k . . m m m . . ? ? |     m  decided here, with its neighbours, and out of sight of k
//     | k k . m m m m m . ? ? |     ?  left for later
class WindowWalk {
 public:
  // One tile.
  static constexpr Size kWindow = {31, 16};
  // Windows overlap enough for any two numbers that share a cell to be inside one.
  static constexpr Size kStep = {24, 10};

  // Changes the judge's layout, which is the window's, on the `movable` cells alone.
  using Visitor = std::function<absl::Status(MoveJudge& judge, const CellSet& movable)>;

  // `sieve` is the whole board's, and must outlive the walk.
  WindowWalk(Sieve& sieve, const ByWidth<SieveKernels>& kernels);

  // If the rules win `mines` from `start`, they do after. `origin` is the first window's first
  // inner cell: the board's first, or less than a step up and to the left of that.
  absl::Status Run(CellSet& mines, Cell start, Cell origin, const Deadline& deadline,
                   const Visitor& visit);

 private:
  // The board's cell at the top left of a window. It may be off the board.
  Cell CornerOf(int window) const;
  void Enqueue(int window);
  // These queue, in order, the windows that hold one of `cells`: of the board, or of `window`.
  void Wake(const CellSet& cells);
  void WakeNeighbours(int window, const CellSet& cells);
  absl::Status Visit(int window, CellSet& mines, const Deadline& deadline, const Visitor& visit);

  Sieve& board_sieve_;
  Sieve window_sieve_;
  MoveJudge judge_;
  CellSet inner_;
  // The cells that a window shares with each of its neighbours, row by row.
  std::vector<CellSet> overlaps_;
  Cell origin_;
  Size grid_;
  CellSet known_;
  std::deque<int> queue_;
  std::vector<bool> queued_;
};

}  // namespace noguess

#pragma once

#include "noguess/solver/board/sets_on_grids.h"
#include "noguess/solver/geometry/layout.h"

namespace noguess {

// Finds the pairs of numbers that are worth a look, on a lattice that is not plain: those that may
// share a cell, and of which one has changed since the last round.
class PairRounds {
 public:
  explicit PairRounds(const Size& size)
      : reach_(2 * ColumnsInReach(size)),
        seen_(size),
        doubtful_(size),
        changed_(size),
        near_(size),
        spread_(size) {}

  // To be called when the layout has changed.
  void Restart() { seen_.Clear(); }
  // For what a round has found, if that may be taken back.
  void Revisit(const CellSet& cells) { doubtful_ = cells; }

  // Calls `prepare` with each of `numbers` that is in such a pair, and then `visit` with the two of
  // each pair and the offset between them.
  template <typename Prepare, typename Visit>
  void Run(const CellSet& numbers, const CellSet& undecided, Prepare prepare, Visit visit) {
    FindChanged(numbers, undecided);
    near_.ForEachSlot(prepare);
    near_.ForEachSlot([&](Slot slot) {
      const CellSet& partners = changed_.Contains(slot) ? near_ : changed_;
      const Cell cell = near_.CellAt(slot);
      const auto row = [&](int dy) {
        return uint64_t{partners.BitsAround(cell.x, cell.y + dy, reach_)} << 16 * dy;
      };
      // Those that come later, in one loop, as its end is hard to predict.
      for (const int bit : SetBits((row(0) & ~LowBits(reach_ + 1)) | row(1) | row(2))) {
        const Offset offset = {bit % 16 - reach_, bit / 16};
        visit(slot, near_.SlotAt(slot, offset), offset);
      }
    });
    seen_ = undecided;
  }

 private:
  void FindChanged(const CellSet& numbers, const CellSet& undecided);

  int reach_;
  // The cells that were undecided in the last round.
  CellSet seen_;
  CellSet doubtful_;
  CellSet changed_;
  CellSet near_;
  CellSet spread_;
};

}  // namespace noguess

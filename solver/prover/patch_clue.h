#pragma once

#include <cstdlib>
#include <optional>

#include "noguess/solver/geometry/layout.h"
#include "noguess/solver/prover/clue.h"

namespace noguess {

// The quick form of a Clue, for a number on a lattice: `need` of its undecided neighbours, `cells`,
// are mines.
struct PatchClue {
  Slot slot;
  int need = 0;
  Patch cells;
};

[[gnu::always_inline]] inline PatchClue PatchClueAt(Slot slot, const Position& position,
                                                    const CellSet& undecided,
                                                    const CellSet& proven_mines) {
  return {slot, position.NumberAt(slot) - CountIn(proven_mines.PatchAt(slot)),
          undecided.PatchAt(slot)};
}

// The `cells` of a patch at `offset`, as far as the patch at no offset has them too.
inline Patch SeenFrom(const Size& size, Patch cells, Offset offset) {
  // Only on a narrow board can two numbers share cells on both sides.
  if (!size.wrap || size.width - std::abs(offset.dx) > 4) return cells.Moved(offset);
  const int other_way = offset.dx + (offset.dx > 0 ? -size.width : size.width);
  return cells.Moved(offset) | cells.Moved({other_way, offset.dy});
}

// What two clues prove together: the cells that only `richer` touches are mines, and those that
// only `poorer` touches are safe.
struct PairFinding {
  PatchClue richer;
  PatchClue poorer;
  Patch mines;
  Patch safe;
};

// `b` lies at `offset` from `a`, at most two rows away.
inline std::optional<PairFinding> ApplyPairRule(const Size& size, const PatchClue& a,
                                                const PatchClue& b, Offset offset) {
  const Patch only_a = a.cells - SeenFrom(size, b.cells, offset);
  const Patch only_b = b.cells - SeenFrom(size, a.cells, {-offset.dx, -offset.dy});
  const bool a_is_richer = a.need - b.need == CountIn(only_a);
  const bool b_is_richer = b.need - a.need == CountIn(only_b);
  if ((!a_is_richer && !b_is_richer) || only_a == a.cells || (only_a | only_b).Empty())
    return std::nullopt;
  return a_is_richer ? PairFinding{a, b, only_a, only_b} : PairFinding{b, a, only_b, only_a};
}

// Shows `visit` what the number on `cell` proves with each other one, until that returns true, and
// returns whether it did. Near numbers go first: those pairs are the easiest to see. `clue_of`
// gives no cells where there is no number, or no board.
template <typename ClueOfCell, typename Visit>
bool AnyPairWith(const Size& size, Cell cell, ClueOfCell clue_of, Visit visit) {
  const PatchClue clue = clue_of(cell);
  if (clue.cells.Empty()) return false;
  const int furthest = 2 * ColumnsInReach(size);
  for (const int dy : {0, 1, -1, 2, -2}) {
    for (int dx = 0; dx <= furthest; dx = dx > 0 ? -dx : 1 - dx) {
      const PatchClue other = clue_of(size.Moved(cell, {dx, dy}));
      if (other.cells.Empty()) continue;
      const std::optional<PairFinding> finding = ApplyPairRule(size, clue, other, {dx, dy});
      if (finding && visit(*finding)) return true;
    }
  }
  return false;
}

}  // namespace noguess

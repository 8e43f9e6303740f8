#pragma once

#include <array>
#include <optional>

#include "noguess/solver/facts.h"
#include "noguess/solver/grids/table.h"
#include "noguess/solver/position.h"

namespace noguess {

// What an open number still says: `need` of its undecided neighbours, `cells`, are mines.
struct Clue {
  Slot slot;
  int need = 0;
  Patch cells;
};

inline CellSet Undecided(const Position& position, const Facts& facts) {
  return ~(position.open() | facts.safe | facts.mines);
}

// The open numbers that touch an undecided cell.
inline CellSet LiveNumbers(const Position& position, const CellSet& undecided) {
  return Neighbourhood(undecided) & position.open();
}

inline Clue ClueAt(Slot slot, const Position& position, const CellSet& undecided,
                   const CellSet& proven_mines) {
  return {slot, position.NumberAt(slot) - CountIn(proven_mines.PatchAt(slot)),
          undecided.PatchAt(slot)};
}

// The `cells` of a patch at `offset`, as far as the patch at no offset has them too.
inline Patch SeenFrom(const Size& size, Patch cells, Offset offset) {
  if (!size.wrap) return cells.Moved(offset);
  // On a narrow board, two numbers can share cells on both sides.
  const int other_way = offset.dx + (offset.dx > 0 ? -size.width : size.width);
  return cells.Moved(offset) | cells.Moved({other_way, offset.dy});
}

// What two clues prove together: the cells that only `richer` touches are mines, and those that
// only `poorer` touches are safe.
struct PairFinding {
  Clue richer;
  Clue poorer;
  Patch mines;
  Patch safe;
};

// `b` lies at `offset` from `a`, at most two rows away.
inline std::optional<PairFinding> ApplyPairRule(const Size& size, const Clue& a, const Clue& b,
                                                Offset offset) {
  const Patch only_a = a.cells - SeenFrom(size, b.cells, offset);
  const Patch only_b = b.cells - SeenFrom(size, a.cells, {-offset.dx, -offset.dy});
  if (only_a == a.cells || (only_a | only_b).Empty()) return std::nullopt;
  if (a.need - b.need == CountIn(only_a)) return PairFinding{a, b, only_a, only_b};
  if (b.need - a.need == CountIn(only_b)) return PairFinding{b, a, only_b, only_a};
  return std::nullopt;
}

// Shows `visit` what the number on `cell` proves with each other one, until that returns true, and
// returns whether it did. Near numbers go first: those pairs are the easiest to see. `clue_of`
// gives no cells where there is no number, or no board.
template <typename ClueOfCell, typename Visit>
bool AnyPairWith(const Size& size, Cell cell, ClueOfCell clue_of, Visit visit) {
  const Clue clue = clue_of(cell);
  if (clue.cells.Empty()) return false;
  for (const int dy : {0, 1, -1, 2, -2}) {
    for (int dx = 0; dx <= 2 * RulesOf(size.grid).reach(); dx = dx > 0 ? -dx : 1 - dx) {
      const Clue other = clue_of(size.Moved(cell, {dx, dy}));
      if (other.cells.Empty()) continue;
      const std::optional<PairFinding> finding = ApplyPairRule(size, clue, other, {dx, dy});
      if (finding && visit(*finding)) return true;
    }
  }
  return false;
}

// Calls `visit` once with the offset from `first` to each of `numbers` that may share a cell with
// it, and lies further on. The board is not plain.
template <typename Visit>
void ForEachLaterPartner(const CellSet& numbers, Cell first, int reach, Visit visit) {
  for (int dy = 0; dy <= 2; ++dy) {
    const uint64_t row = numbers.BitsAround(first.x, first.y + dy, 2 * reach);
    for (const int bit : SetBits(dy > 0 ? row : row & ~LowBits(2 * reach + 1)))
      visit(Offset{bit - 2 * reach, dy});
  }
}

}  // namespace noguess

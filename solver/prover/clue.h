#pragma once

#include <array>
#include <optional>

#include "noguess/solver/facts.h"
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

// The cells of a patch that the patch at `other` also covers.
inline Patch Overlap(Offset other) {
  static constexpr std::array kByDx = {Patch::Drawn("#../#../#.."), Patch::Drawn("##./##./##."),
                                       Patch::Drawn("###/###/###"), Patch::Drawn(".##/.##/.##"),
                                       Patch::Drawn("..#/..#/..#")};
  static constexpr std::array kByDy = {Patch::Drawn("###/.../..."), Patch::Drawn("###/###/..."),
                                       Patch::Drawn("###/###/###"), Patch::Drawn(".../###/###"),
                                       Patch::Drawn(".../.../###")};
  return kByDx[other.dx + 2] & kByDy[other.dy + 2];
}

// What two clues prove together: the cells that only `richer` touches are mines, and those that
// only `poorer` touches are safe.
struct PairFinding {
  Clue richer;
  Clue poorer;
  Patch mines;
  Patch safe;
};

// `b` lies at `offset` from `a`, which is from -2 to 2 each way.
inline std::optional<PairFinding> ApplyPairRule(const Clue& a, const Clue& b, Offset offset) {
  const Patch only_a = a.cells - Overlap(offset);
  const Patch only_b = b.cells - Overlap({-offset.dx, -offset.dy});
  if (only_a == a.cells || (only_a | only_b).Empty()) return std::nullopt;
  if (a.need - b.need == CountIn(only_a)) return PairFinding{a, b, only_a, only_b};
  if (b.need - a.need == CountIn(only_b)) return PairFinding{b, a, only_b, only_a};
  return std::nullopt;
}

// Shows `visit` what the number on `cell` proves with each other one, until that returns true, and
// returns whether it did. Near numbers go first: those pairs are the easiest to see. `clue_of`
// gives no cells where there is no number, or no board.
template <typename ClueOfCell, typename Visit>
bool AnyPairWith(Cell cell, ClueOfCell clue_of, Visit visit) {
  const Clue clue = clue_of(cell);
  if (clue.cells.Empty()) return false;
  for (const int dy : {0, 1, -1, 2, -2}) {
    for (const int dx : {0, 1, -1, 2, -2}) {
      const Clue other = clue_of(Cell{cell.x + dx, cell.y + dy});
      if (other.cells.Empty()) continue;
      const std::optional<PairFinding> finding = ApplyPairRule(clue, other, {dx, dy});
      if (finding && visit(*finding)) return true;
    }
  }
  return false;
}

}  // namespace noguess

#pragma once

#include <array>
#include <optional>

#include "noguess/solver/facts.h"
#include "noguess/solver/position.h"

namespace noguess {

// What an open number still says: `need` of its undecided neighbours, `cells`, are mines.
struct Clue {
  Slot slot = 0;
  int need = 0;
  Patch cells = 0;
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

// The cells of a patch that the patch `dx` to the right and `dy` down also covers.
inline Patch Overlap(int dx, int dy) {
  static constexpr std::array<Patch, 5> kColumns = {0111, 0333, 0777, 0666, 0444};
  static constexpr std::array<Patch, 5> kRows = {0007, 0077, 0777, 0770, 0700};
  return kColumns[dx + 2] & kRows[dy + 2];
}

// What two clues prove together: the cells that only `richer` touches are mines, and those that
// only `poorer` touches are safe.
struct PairFinding {
  Clue richer;
  Clue poorer;
  Patch mines;
  Patch safe;
};

// `b` lies `dx` to the right of `a` and `dy` below it, each from -2 to 2.
inline std::optional<PairFinding> ApplyPairRule(const Clue& a, const Clue& b, int dx, int dy) {
  const Patch only_a = a.cells & ~Overlap(dx, dy);
  const Patch only_b = b.cells & ~Overlap(-dx, -dy);
  if (only_a == a.cells || (only_a | only_b) == 0) return std::nullopt;
  if (a.need - b.need == CountIn(only_a)) return PairFinding{a, b, only_a, only_b};
  if (b.need - a.need == CountIn(only_b)) return PairFinding{b, a, only_b, only_a};
  return std::nullopt;
}

}  // namespace noguess

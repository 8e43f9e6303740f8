#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "noguess/solver/prover/clue.h"

namespace noguess {

enum class Truth : uint8_t { kUnknown, kMine, kSafe };
// What an argument has shown or supposed so far, for each of its cells.
using Truths = std::vector<Truth>;

inline Truth Opposite(Truth truth) { return truth == Truth::kMine ? Truth::kSafe : Truth::kMine; }

// A clue, or the mine total, which is like a clue that has every cell.
struct Premise {
  bool is_total() const { return !place && !zone; }
  int NeedWith(const Truths& truths) const;
  std::vector<int> UnknownCells(const Truths& truths) const;

  // Of a number.
  std::optional<Cell> place;
  std::optional<int> zone;
  int shown = 0;
  // The mines of a clue that were known before the argument.
  std::vector<Cell> known_mines;
  // The mines among `cells`.
  int need = 0;
  std::vector<int> cells;
};

// All that one argument may use. It knows nothing more of the board, and its cells are places in
// `cells`.
struct Premises {
  Premises(const Clues& clues, const CellSet& known_mines, std::span<const ClueId> ids,
           bool with_total);

  std::vector<Cell> CellsAt(std::span<const int> places) const;
  // Where those of some premises lie that are numbers.
  std::vector<Cell> NumbersAt(std::span<const int> premises) const;
  bool HasZone(std::span<const int> premises) const;
  // The reverse of CellsAt, for some of `cells`.
  std::vector<int> PlacesOf(std::span<const Cell> some) const;

  // Row by row.
  std::vector<Cell> cells;
  // The total, if any, is the last.
  std::vector<Premise> all;
  // All of the position's, which must outlive this.
  std::span<const Zone> zones;
};

}  // namespace noguess

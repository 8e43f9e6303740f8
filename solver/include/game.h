#pragma once

#include <cstdint>
#include <vector>

#include "noguess/solver/cell_set.h"
#include "noguess/solver/grid.h"
#include "noguess/solver/position.h"

namespace noguess {

class SealedTable;

enum class Outcome : uint8_t { kUnfinished, kWon, kLost };

// How a cell is drawn. kMine, kExploded and kWrongFlag appear only after a loss. kHidden is
// open, and shows no number.
enum class Face : uint8_t { kCovered, kFlag, kNumber, kMine, kExploded, kWrongFlag, kGap, kHidden };

// Whether a flag can be set before the first cell is open.
enum class EarlyFlags : uint8_t { kIgnored, kAllowed };

// The rules of Minesweeper on one board. Its mines stay hidden until the game is over.
// Cells must be on the board. A move that the rules do not allow changes nothing.
class Game {
 public:
  explicit Game(const CellSet& mines, EarlyFlags early_flags = EarlyFlags::kIgnored);
  // Its given cells are open, and its start is not. It must pass CheckPuzzle. With zones, a flag
  // can be set at once.
  explicit Game(const Puzzle& puzzle, EarlyFlags early_flags = EarlyFlags::kIgnored);
  // A puzzle in print, where no further cell shows a number. Its mines are not known, so only
  // cells that are proven safe may be opened. Without the total, no count of them wins it.
  static Game OnPaper(Position position, bool use_total);

  // Opens a covered cell without a flag. A 0 opens its neighbours too, and a mine loses.
  void Open(Cell cell);
  // Sets or lifts a flag on a covered cell.
  void ToggleFlag(Cell cell);
  // Opens ChordTargets(cell). A wrong flag beside the number therefore loses.
  void Chord(Cell cell);
  // The covered, unflagged neighbours of a number with that many flags; empty for other cells.
  CellSet ChordTargets(Cell cell) const;

  const Position& position() const { return position_; }
  Outcome outcome() const;
  // Mines minus flags, which may be negative. A win flags the remaining mines.
  int mines_counter() const;
  Face FaceOf(Cell cell) const { return FaceAt(cell, outcome()); }
  // Of all places, row by row; faster than asking for each.
  std::vector<Face> Faces() const;

  // As in grid.h.
  std::vector<Cell> NeighboursOf(Cell cell) const { return Neighbours(position_.size(), cell); }
  std::vector<Point> OutlineOf(Cell cell) const { return Outline(position_.size(), cell); }

  // For the prover: opens many cells at once, with no cascade.
  void Uncover(const CellSet& cells);
  // For the prover's vector code: a handle that can open cells, but not look under them.
  SealedTable Seal();

 private:
  void Cascade(Cell cell);
  Face FaceAt(Cell cell, Outcome end) const;

  CellSet mines_;
  CellSet exploded_;
  Position position_;
  EarlyFlags early_flags_;
};

}  // namespace noguess

#pragma once

#include <optional>
#include <vector>

#include "noguess/solver/difficulty.h"
#include "noguess/solver/puzzle.h"

namespace noguess {

struct Metrics {
  // The fewest left clicks that clear the board.
  int three_bv = 0;
  // Connected areas of cells that show 0.
  int openings = 0;
  friend bool operator==(Metrics, Metrics) = default;
};

Metrics Measure(const CellSet& mines);
// A hidden 0 is no part of an opening, and what the given cells open takes no click.
Metrics Measure(const Puzzle& puzzle);

// The groups of safe cells that touch no 0, joined also by their corners.
int CountIslands(const CellSet& mines, const CellMask& hidden = {});

// The clicks of a player who knows the mines, and always flags and chords where that saves the
// most. Of the dialects of ZiNi, this is the greedy one of ms-toollib. It is 0 unless the board is
// plain.
int GreedyZini(const CellSet& mines);

// The first cell, row by row, of each opening.
std::vector<Cell> FindOpenings(const CellSet& mines);

// The part of the board's 3BV that is done once the cells `open` are showing.
int ThreeBvSolved(const CellSet& mines, const CellSet& open, const CellMask& hidden = {});

// Mines over the cells outside the pocket, or over all cells without a start; 0 if there are none.
double EffectiveDensity(const CellSet& mines, std::optional<Cell> start);

// The mean number of mines that touch a mine; 0 on a board without mines.
double Clumping(const CellSet& mines);

// With just the opening filled in, for a click on the safe cell `start`.
Difficulty BeforeAnyStall(const CellSet& mines, Cell start);
// The same for what the start or the given cells open.
Difficulty BeforeAnyStall(const Puzzle& puzzle);

}  // namespace noguess

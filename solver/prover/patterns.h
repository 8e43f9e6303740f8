#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "noguess/solver/prover/patch_clue.h"
#include "noguess/solver/step.h"

namespace noguess {

// What players call the deductions that they know by sight. Lines and shapes are only on plain
// boards.

// Of two clues that decide cells together, by what each needs. `decides_both` is for safe cells and
// mines at once.
Pattern PatternOfPair(int poorer_need, int richer_need, bool decides_both);
Pattern PatternOf(const PairFinding& finding);

// A 1-2-1 or 1-2-2-1 along a wall.
struct WallLine {
  Pattern pattern() const {
    return clues.size() == 3 ? Pattern::kOneTwoOne : Pattern::kOneTwoTwoOne;
  }

  std::vector<PatchClue> clues;
  // Of each number's patch: the cell of the wall that it faces.
  Patch facing;
};

// Those that begin at `first`, going right or down. `clue_of` has no cells for what is no number.
std::vector<WallLine> LinesFrom(const Size& size, Cell first,
                                const std::function<PatchClue(Cell)>& clue_of);

// The look of the numbers that a step cites, which are at `cells`.
Shape ShapeOfNumbers(const Size& size, std::span<const Cell> cells,
                     std::span<const PatchClue> clues);

}  // namespace noguess

#pragma once

#include <functional>
#include <optional>
#include <random>
#include <vector>

#include "noguess/solver/facts.h"
#include "noguess/solver/level.h"
#include "noguess/solver/position.h"

// The definitions, followed as plainly as possible.

namespace noguess {

std::vector<Cell> NeighboursOf(Size size, Cell cell);
int CountNeighboursIn(const CellSet& set, Cell cell);
// Each grid that these sides suit, with and without wrapping and three gaps, but for plain squares.
// Then come those of OnEveryMap. B2 is no gap, and nor is A1 but on a tiling.
std::vector<Size> OnEveryOtherGrid(int width, int height);
// Each tiling that these sides suit, and four random graphs.
std::vector<Size> OnEveryMap(int width, int height);
// It is connected, has no gaps, and has about `links` more links for each cell.
Size RandomGraph(int width, int height, int links, std::mt19937& random);

// Every subset of `cells`, of `count` cells if that is given, that makes each of `numbers` right
// together with `known_mines`. The sets passed on include the known mines.
void ForEachLayout(const Position& position, const std::vector<Cell>& numbers,
                   const std::vector<Cell>& cells, const CellSet& known_mines,
                   std::optional<int> count, const std::function<void(const CellSet&)>& visit);

// Every layout that fits the whole position.
std::vector<CellSet> AllLayouts(const Position& position);

// What follows about undecided cells from `numbers` and `known_mines`, with or without the total.
Facts BruteFacts(const Position& position, const std::vector<Cell>& numbers,
                 const CellSet& known_mines, bool use_total);

std::optional<Level> BruteLevel(const CellSet& mines, Cell start);

// `count` mines outside the pocket at `start`.
CellSet RandomMines(Size size, int count, Cell start, std::mt19937& random);

// A position that `mines` fits, with about `percent` of the safe cells open.
Position RandomPosition(const CellSet& mines, int percent, std::mt19937& random);

}  // namespace noguess

#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <random>
#include <vector>

#include "support/brute_force.h"

// The definitions again, for boards of up to 64 places with given cells, hidden numbers and zones.
// A set of cells is a bit to each place, row by row.

namespace noguess {

struct BruteClue {
  bool IsMetBy(uint64_t mines) const { return std::popcount(mines & cells) == count; }

  uint64_t cells = 0;
  int count = 0;
};

struct BruteVerdicts {
  uint64_t safe = 0;
  uint64_t mines = 0;
};

uint64_t BitsOf(const Size& size, const std::vector<Cell>& cells);
inline uint64_t BitsOf(const CellSet& set) { return BitsOf(set.size(), set.Cells()); }

BruteClue NumberClue(const Position& position, Cell cell);
BruteClue ZoneClue(const Position& position, const Zone& zone);
BruteClue TotalClue(const Position& position);
// The numbers, the zones and, if asked for, the total.
std::vector<BruteClue> BruteClues(const Position& position, bool use_total);

// Every way to meet `clues` with `known_mines` and some of the `undecided` cells that they have.
std::vector<uint64_t> LayoutsOf(const std::vector<BruteClue>& clues, uint64_t undecided,
                                uint64_t known_mines = 0);
// The undecided cells on which all those agree.
BruteVerdicts FollowsFrom(const std::vector<BruteClue>& clues, uint64_t undecided,
                          uint64_t known_mines = 0);

// Without the total, every cell must be decided.
std::optional<Level> BruteLevel(const Puzzle& puzzle, bool use_total = true);

// Small boards on each grid, with and without wrapping and gaps.
const std::vector<Size>& SmallSizes();
// Rounds take each size in turn, and each mix of the three kinds of clue. Many need a guess.
Puzzle RandomPuzzle(int round, std::mt19937& random);
// One of its positions, which a game need not reach.
Position RandomPosition(const Puzzle& puzzle, int percent, std::mt19937& random);

// Zones of random cells, with no number in two rounds of three. Some have more cells than any
// number has, and some cells are in more zones than any cell has neighbours.
Puzzle RandomZonedPuzzle(int round, std::mt19937& random);

}  // namespace noguess

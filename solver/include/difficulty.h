#pragma once

#include <span>

#include "noguess/solver/level.h"

namespace noguess {

// One stall of a solve. Difficulty says what that is.
struct ScoredStall {
  Level level = Level::kPair;
  // What it adds to the score.
  int cost = 0;
  // The safe cells that are open when it comes.
  int open_cells = 0;
  friend bool operator==(ScoredStall, ScoredStall) = default;
};

// How often, and how hard, a player has to think. A stall is a position in which single numbers
// decide nothing, and its level is the lowest that decides any cell there. None of this depends on
// the order of a player's steps.
struct Difficulty {
  // 0 with no stall, and otherwise the sum of their costs.
  int score = 0;
  int pair_stalls = 0;
  int chain_stalls = 0;
  int count_stalls = 0;
  // The cells that the first click opens, of the board's safe cells.
  int opened_cells = 0;
  int safe_cells = 1;

  void Add(ScoredStall stall);
  int deep_stalls() const { return chain_stalls + count_stalls; }
  double ShareOf(int cells) const { return static_cast<double>(cells) / safe_cells; }
  double opening_share() const { return ShareOf(opened_cells); }
  friend bool operator==(const Difficulty&, const Difficulty&) = default;
};

// Where the thinking falls, in safe cells. An easy run is the cells that open between the first
// click's opening and the first stall, between two stalls, or between the last stall and the end.
struct Pace {
  int longest_easy_run = 0;
  // The first easy run.
  int warm_up = 0;
  // The cells that are open at the costliest stall, or at the first of equals; 0 with no stall.
  int peak = 0;
  friend bool operator==(Pace, Pace) = default;
};

// Of a solve with these stalls, in order. Of `difficulty` it reads only the counts of cells.
Pace PaceOf(std::span<const ScoredStall> stalls, const Difficulty& difficulty);

// What a stall adds to the score. Its easiest way on needs `numbers`, of which more than five count
// as five, and its level decides `cells` cells.
constexpr int StallCost(int numbers, int cells) { return (numbers - 1) * (cells <= 3 ? 3 : 2); }

inline constexpr int kLeastPairCost = StallCost(2, 4);
inline constexpr int kMostPairCost = StallCost(2, 1);
inline constexpr int kLeastDeepCost = StallCost(3, 4);
inline constexpr int kMostDeepCost = StallCost(5, 1);

}  // namespace noguess

#pragma once

#include <functional>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/solver/deadline.h"
#include "noguess/solver/prover/clue.h"

// A sum has clues on two sides, and no two on one side share a cell. If the needing side needs as
// many more mines as it has cells of its own, those are mines, and the other side's own are safe.
//
//     a b c d e     The row needs 3 mines. The two 1s can supply only 2 of them, so c is a mine,
//     1 f . g 1     and f and g are safe.
//
// The rule of the level pair is the sum of two clues.

namespace noguess {

// The most clues in a sum. The mine total counts as one.
inline constexpr int kLongestSum = 4;

struct Sum {
  // The total is alone on its side, and is not listed there.
  enum class Total : uint8_t { kUnused, kNeeds, kSupplies };

  std::vector<ClueId> needing;
  std::vector<ClueId> supplying;
  Total total = Total::kUnused;
  // What it decides.
  std::vector<Slot> mines;
  std::vector<Slot> safe;

  void AddTo(Facts& facts) const {
    for (const Slot slot : mines) facts.mines.Insert(slot);
    for (const Slot slot : safe) facts.safe.Insert(slot);
  }
};

// Shows `visit` each of the smallest sums of up to `longest` clues that decide a cell, some more
// than once. Returns how many clues those have, or 0 if there are none. Given a `total`, they all
// use it. No single one of `clues` may decide a cell.
absl::StatusOr<int> FindSmallestSums(std::span<const Clue> clues, const Clue* total, int longest,
                                     const std::function<void(Sum)>& visit,
                                     const Deadline& deadline);

}  // namespace noguess

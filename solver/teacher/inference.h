#pragma once

#include <vector>

#include "noguess/solver/teacher/premises.h"

namespace noguess {

// One move of an argument.
//
//     a sum            a supposition            cases
//
//     . . a b c        . . a b c .              a b . .     If a is a mine, ... c is safe.
//     . . 1 2 .        . 1 2 2 1 .              c 2 . .     If a is safe, ... c is safe.
//                                                           So c is safe.
//     The 2 needs 2.   If a were safe, this
//     The 1 supplies   number would force b,
//     at most 1, so    and that one could not
//     c is a mine.     be met. So a is a mine.
struct Inference {
  enum class Kind : uint8_t { kSingle, kSum, kSupposition, kCases };

  void ApplyTo(Truths& truths) const {
    for (const int cell : mines) truths[cell] = Truth::kMine;
    for (const int cell : safe) truths[cell] = Truth::kSafe;
  }

  Kind kind = Kind::kSingle;
  // What it shows, in rising order. A supposition is about the first, and holds for the rest alike.
  std::vector<int> mines;
  std::vector<int> safe;
  // Of Premises::all: the one single number, the first side of a sum, or the one that a supposition
  // cannot meet. `suppliers` is the other side of a sum.
  std::vector<int> premises;
  std::vector<int> suppliers;
  // For cases: the cell that they differ in.
  int split = 0;
  // What follows in the supposition, or in the case of a mine and then in that of a safe cell.
  std::vector<std::vector<Inference>> branches;
};

// How often each cell counts on one side of a sum; 0 for those that are known.
inline std::vector<int> WeightsOf(const Premises& premises, const std::vector<int>& side,
                                  const Truths& truths) {
  std::vector<int> weights(truths.size());
  for (const int premise : side) {
    for (const int cell : premises.all[premise].cells)
      weights[cell] += truths[cell] == Truth::kUnknown ? 1 : 0;
  }
  return weights;
}

}  // namespace noguess

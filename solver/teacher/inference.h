#pragma once

#include <span>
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
  // How a sum is told.
  enum class Form : uint8_t {
    // Some numbers need so many mines, and the others can supply only so many of them.
    kSupply,
    // The same in two steps, with the last supplier by itself. No cell then has to count twice.
    kRelay,
    // Some numbers need all the mines that are left.
    kLastMines,
    // One side is taken from the other. It fits any sum, and is the hardest to follow.
    kDifference,
  };

  void ApplyTo(Truths& truths) const {
    for (const int cell : mines) truths[cell] = Truth::kMine;
    for (const int cell : safe) truths[cell] = Truth::kSafe;
  }

  Kind kind = Kind::kSingle;
  // What it shows, in rising order.
  std::vector<int> mines;
  std::vector<int> safe;
  // Of Premises::all: the single numbers, or the two sides of a sum. A supposition ends in one
  // premise that cannot be met, or in a sum whose `suppliers` fall short.
  std::vector<int> premises;
  std::vector<int> suppliers;
  Form form = Form::kSupply;
  // The cell that is supposed, or that the cases differ in. A supposition holds alike for the other
  // cells that it shows.
  int split = 0;
  // What follows in the supposition, or in the case of a mine and then in that of a safe cell.
  std::vector<std::vector<Inference>> branches;
};

// How often each cell counts on one side of a sum; 0 for those that are known.
inline std::vector<int> WeightsOf(const Premises& premises, std::span<const int> side,
                                  const Truths& truths) {
  std::vector<int> weights(truths.size());
  for (const int premise : side) {
    for (const int cell : premises.all[premise].cells)
      weights[cell] += truths[cell] == Truth::kUnknown ? 1 : 0;
  }
  return weights;
}

inline int NeedOf(const Premises& premises, std::span<const int> side, const Truths& truths) {
  int need = 0;
  for (const int premise : side) need += premises.all[premise].NeedWith(truths);
  return need;
}

// The unknown cells of a sum's first side that none of `suppliers` has.
inline std::vector<int> CellsBeyond(const Premises& premises, std::span<const int> first,
                                    std::span<const int> suppliers, const Truths& truths) {
  const std::vector<int> needed = WeightsOf(premises, first, truths);
  const std::vector<int> supplied = WeightsOf(premises, suppliers, truths);
  std::vector<int> beyond;
  for (int cell = 0; cell < std::ssize(truths); ++cell) {
    if (needed[cell] > 0 && supplied[cell] == 0) beyond.push_back(cell);
  }
  return beyond;
}

}  // namespace noguess

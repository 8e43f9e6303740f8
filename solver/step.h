#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "noguess/solver/geometry.h"
#include "noguess/solver/level.h"

namespace noguess {

// What players call a step. Patterns count a number's mines less the known ones beside it.
enum class Pattern : uint8_t {
  kSatisfied,
  kFull,
  kOneOne,
  kOneTwo,
  kOneTwoOne,
  kOneTwoTwoOne,
  kSubset,
  kOverlap,
  kChain,
  kMineCount,
};

struct CitedNumber {
  Cell cell;
  int number = 0;
  // The number less the known mines beside it.
  int remaining = 0;
};

// One deduction. It follows from `numbers` and `known_mines` alone, and for Level::kCount from
// `mines_left` too. Without any one of the numbers, some of it would not.
struct Step {
  Level rule = Level::kSingle;
  Pattern pattern = Pattern::kSatisfied;
  // Of two, the one that is short of fewer mines comes first.
  std::vector<CitedNumber> numbers;
  // Mines proven by earlier steps that touch the numbers.
  std::vector<Cell> known_mines;
  // For Level::kCount: the mines that no earlier step has proven.
  int mines_left = 0;
  std::vector<Cell> safe;
  std::vector<Cell> mines;
};

// The step as a plain English sentence, with A1 names.
std::string Explain(const Step& step);

}  // namespace noguess

#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

#include "noguess/solver/geometry.h"
#include "noguess/solver/level.h"
#include "noguess/solver/sentence.h"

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
  // No step has these four. They name lessons in what a step's `reduced` and `shape` say.
  kReduced,
  kHole,
  kTriangle,
  kCorner,
  // Nor these two, which name lessons in a kind of clue.
  kHidden,
  kZone,
  // Nor this, which says of a player that no shape is known.
  kNoShapes,
};

class Patterns {
 public:
  constexpr Patterns(std::initializer_list<Pattern> patterns = {}) {
    for (const Pattern pattern : patterns) Add(pattern);
  }

  constexpr void Add(Pattern pattern) { bits_ |= 1U << static_cast<int>(pattern); }
  constexpr bool Has(Pattern pattern) const { return HasAny({pattern}); }
  constexpr bool HasAny(Patterns others) const { return (bits_ & others.bits_) != 0; }
  constexpr bool HasAll(Patterns others) const { return (others.bits_ & ~bits_) == 0; }
  friend bool operator==(Patterns, Patterns) = default;

 private:
  unsigned bits_ = 0;
};

// How the numbers of a pair or chain lie, where players have a word for it.
enum class Shape : uint8_t {
  kNone,
  // Two numbers side by side, whose shared cells lie on both sides of them: a hole in a wall.
  kHole,
  // Two numbers that share three cells which are not in a line.
  kTriangle,
  // Three numbers round the corner of a covered block, such as 1-3-1 and 2-2-2.
  kCorner,
};

// The lesson in a shape other than kNone.
constexpr Pattern PatternOf(Shape shape) {
  return shape == Shape::kHole       ? Pattern::kHole
         : shape == Shape::kTriangle ? Pattern::kTriangle
                                     : Pattern::kCorner;
}

// How a chain or count step shows its first cells.
enum class Argument : uint8_t {
  kNone,
  // Some numbers need so many mines, and others can supply only so many.
  kSum,
  // The opposite leads, number by number, to one that cannot be met.
  kSuppose,
  // Whether one cell is a mine or not, the same follows.
  kCases,
  // There is no short argument.
  kSearch,
};

struct CitedNumber {
  Cell cell;
  int number = 0;
  // The number less the known mines beside it.
  int remaining = 0;
};

// One deduction. It follows from `numbers`, `zones` and `known_mines` alone, and for Level::kCount
// from `mines_left` too. Without any one of the numbers or zones, some of it would not. Only a
// step in a large tangle of zones may cite more than it needs.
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
  Shape shape = Shape::kNone;
  // For a pair or chain: whether the pattern shows only once known mines are subtracted.
  bool reduced = false;
  Argument argument = Argument::kNone;
  // The reasons. The last one gives `safe` and `mines`.
  std::vector<Sentence> sentences;
  // The zones that it cites beside `numbers`, by index.
  std::vector<int> zones;
};

// "1-2-1", "subset", "mine-count" and so on.
const char* PatternName(Pattern pattern);

// The step in plain English, with A1 names.
std::string Explain(const Step& step);

}  // namespace noguess

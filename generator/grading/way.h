#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "noguess/generator/orders/syllabus.h"
#include "noguess/solver/sieve/stall_clues.h"

namespace noguess {

// One of the easiest steps that a stall offers.
struct Way {
  Look look;
  // The numbers that it may cite and that touch a proven mine.
  int reduced_numbers = 0;
  // What it decides.
  CellSet cells;
  // False for a deep step that may decide too little for single numbers to find the rest.
  bool is_clear = true;
  // Whether it is a pair with a zone, or of squares that are not side by side.
  bool is_apart = false;
};

// How far a stall is from offering only steps that are allowed, and only ones that teach.
struct Faults {
  // The most that one stall can be off.
  static constexpr int kWorst = 4;
  // A layout with no stall that is like the lesson is further from one than any that has.
  static constexpr int kNoLessonAtAll = kWorst + 1;

  static Faults Of(std::span<const Way> ways, const Syllabus& syllabus);

  int to_allowed = 0;
  int to_lesson = 0;
};

// The same for all the stalls of a solve.
class FaultSum {
 public:
  explicit FaultSum(const Syllabus& syllabus);

  void Add(Faults stall);
  int to_allowed() const { return to_allowed_; }
  int to_lesson() const;

 private:
  int times_;
  // How many more stalls are early enough for the first lesson.
  int early_left_;
  int to_allowed_ = 0;
  int to_first_lesson_ = Faults::kNoLessonAtAll;
  // How many of the other stalls are so far from the lesson.
  std::array<int, Faults::kNoLessonAtAll + 1> others_{};
};

// Adds the lines and pairs of numbers at a stall that decides `found`.
void AddPairWays(const CellSet& mines, const StallClues& clues, const CellSet& found,
                 std::vector<Way>& ways);

// Whether a player meets only allowed steps, and the lesson often enough, whichever easiest ones
// they take from the cells `first`. False also if the ways are too many to follow.
absl::StatusOr<bool> AllWaysFollow(
    const Syllabus& syllabus, const CellSet& mines, const CellSet& first,
    const std::function<CellSet(const CellSet&)>& after_singles,
    const std::function<absl::StatusOr<std::span<const Way>>(const CellSet&)>& ways_from);

}  // namespace noguess

#pragma once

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

// Adds the lines and pairs of numbers at a stall that decides `found`.
void AddPairWays(const CellSet& mines, const StallClues& clues, const CellSet& found,
                 std::vector<Way>& ways);

// Whether a player meets only allowed steps, and the lesson, whichever easiest ones they take from
// the cells `first`. False also if the ways are too many to follow.
absl::StatusOr<bool> AllWaysFollow(
    const Syllabus& syllabus, const CellSet& mines, const CellSet& first,
    const std::function<CellSet(const CellSet&)>& after_singles,
    const std::function<absl::StatusOr<std::span<const Way>>(const CellSet&)>& ways_from);

}  // namespace noguess

#pragma once

#include <vector>

#include "noguess/generator/orders/syllabus.h"
#include "noguess/solver/sieve/stall_tracer.h"

namespace noguess {

// Holds the easiest steps that a layout offers against a syllabus. It serves one size; each thread
// needs its own.
class Ways {
 public:
  // The most that one stall can be off.
  static constexpr int kWorst = 4;

  // How far a stall is from offering only steps that are allowed, and only ones that teach.
  struct Faults {
    int to_allowed = 0;
    int to_lesson = 0;
  };

  Ways(Size size, const Syllabus& syllabus);

  absl::StatusOr<Faults> FaultsAt(const CellSet& mines, const StallTracer::Stall& stall,
                                  const Deadline& deadline);
  // Whether a player meets only allowed steps, and the lesson, whichever easiest ones they take.
  // False also if the ways are too many to follow. The rules must win the layout.
  absl::StatusOr<bool> AllFollow(const CellSet& mines, Cell start, const Deadline& deadline);

 private:
  struct Way {
    Look look;
    // The numbers that it may cite and that touch a proven mine.
    int reduced_numbers = 0;
    // What it decides.
    CellSet cells;
    // False for a deep step that may decide too little for single numbers to find the rest.
    bool is_clear = true;
  };

  // Each of these fills `ways_`.
  absl::Status List(const CellSet& mines, const StallTracer::Stall& stall,
                    const Deadline& deadline);
  absl::Status ListFrom(const CellSet& mines, const CellSet& decided, const Deadline& deadline);
  void ListPairs(const CellSet& mines, const StallTracer::Stall& stall);
  absl::Status ListChains(const CellSet& mines, const StallTracer::Stall& stall,
                          const Deadline& deadline);

  // Whether single numbers find all of `found`, once any one of its safe cells is open.
  bool AnySafeCellIsEnough(const CellSet& mines, const CellSet& decided,
                           const CellSet& found) const;
  // The three of `numbers` round a corner that every chain among them needs, and that are enough
  // for one; none if there are no such.
  absl::StatusOr<CellSet> CornerOf(const CellSet& mines, const CellSet& decided,
                                   const CellSet& numbers, const CellSet& safe,
                                   const Deadline& deadline);

  Syllabus syllabus_;
  Sieve sieve_;
  Reasoner reasoner_;
  std::vector<Way> ways_;
};

}  // namespace noguess

#pragma once

#include <vector>

#include "noguess/generator/grading/way.h"
#include "noguess/solver/sieve/stall_tracer.h"

namespace noguess {

// Holds the easiest steps that a layout offers against a syllabus. It serves one size; each thread
// needs its own.
class Ways {
 public:
  Ways(Size size, const Syllabus& syllabus);

  absl::StatusOr<Faults> FaultsAt(const CellSet& mines, const StallTracer::Stall& stall,
                                  const Deadline& deadline);
  // As AllWaysFollow. The rules must win the layout.
  absl::StatusOr<bool> AllFollow(const CellSet& mines, Cell start, const Deadline& deadline);

 private:
  // Each of these fills `ways_`.
  absl::Status List(const CellSet& mines, const StallTracer::Stall& stall,
                    const Deadline& deadline);
  absl::Status ListFrom(const CellSet& mines, const CellSet& decided, const Deadline& deadline);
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

#pragma once

#include <vector>

#include "noguess/generator/grading/way.h"
#include "noguess/solver/sieve/clue_tracer.h"

namespace noguess {

// As Ways, for a draft. A step that is no sum is never allowed. It moves the tracer, which must
// outlive it.
class ClueWays {
 public:
  ClueWays(ClueTracer& tracer, const Syllabus& syllabus, Level highest)
      : tracer_(tracer), syllabus_(syllabus), highest_(highest) {}

  // Over all its stalls.
  absl::StatusOr<Faults> FaultsOf(const Draft& draft, const Deadline& deadline);
  absl::StatusOr<bool> AllFollow(const Draft& draft, const Deadline& deadline);

 private:
  // Fills `ways_` where the sieve stands. Returns whether a sum leads on from there.
  absl::StatusOr<bool> List(const Draft& draft, const Deadline& deadline);

  ClueTracer& tracer_;
  Syllabus syllabus_;
  Level highest_;
  std::vector<Way> ways_;
};

}  // namespace noguess

#pragma once

#include <array>
#include <vector>

#include "noguess/generator/grading/misses.h"
#include "noguess/generator/grading/ways.h"
#include "noguess/generator/search/search.h"

namespace noguess {

// Says how far a layout is from all the ranges of one order, and remembers the nearest.
class Grader {
 public:
  using Grade = Search::Grade;

  explicit Grader(const Order& order);

  // Nothing if the order's rules do not win `mines`, or if it misses by more than `worst_miss`.
  absl::StatusOr<std::optional<Grade>> Judge(const CellSet& mines, Cell start, int worst_miss,
                                             const Deadline& deadline);
  // Fills in the difficulty and pace of a layout that wins, by the sieve.
  absl::Status Measure(Layout& layout, const Deadline& deadline);

  // Blames the field that the nearest layout since Forget missed most, and says how to move it.
  // `error` stays as it is if no layout was won.
  absl::Status WithAdvice(const absl::Status& error) const;
  void Forget() { nearest_.reset(); }

 private:
  struct DeepStall {
    size_t place;
    CellSet decided;
    CellSet found;
  };

  // Fills in `misses_`, but gives nothing as soon as they pass `worst_miss`.
  absl::StatusOr<std::optional<Level>> Trace(const CellSet& mines, Cell start, int worst_miss,
                                             const Deadline& deadline);

  Order order_;
  Syllabus syllabus_;
  StallTracer tracer_;
  Ways ways_;
  Misses misses_;
  std::optional<Misses> nearest_;
  std::vector<ScoredStall> stalls_;
  // They are slow to score, so until it matters they stand at their least.
  std::vector<DeepStall> unscored_;
};

}  // namespace noguess

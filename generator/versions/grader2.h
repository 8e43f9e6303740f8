#pragma once

#include "noguess/generator/search/search.h"
#include "noguess/solver/sieve/stall_tracer.h"

namespace noguess::version2 {

// Says how far a layout is from the difficulty, stalls, opening and pattern of one order.
class Grader {
 public:
  using Grade = Search::Grade;

  explicit Grader(const Order& order);

  // Nothing if the order's rules do not win `mines`, or if it misses by more than `worst_miss`.
  absl::StatusOr<std::optional<Grade>> Judge(Search& search, const CellSet& mines, int worst_miss);
  // Of a layout that wins, by the sieve.
  absl::StatusOr<Difficulty> Measure(const CellSet& mines, Cell start, const Deadline& deadline);

 private:
  struct DeepStall {
    Level level;
    CellSet decided;
    CellSet found;
  };

  // By the ranges' upper ends alone, if more stalls may come.
  int64_t StallMiss(const Difficulty& difficulty, bool is_final) const;

  Order order_;
  StallTracer tracer_;
  std::vector<DeepStall> unscored_;
};

}  // namespace noguess::version2

#pragma once

#include <functional>
#include <limits>
#include <optional>

#include "noguess/solver/teacher/inference.h"

namespace noguess {

struct SumLimits {
  int less_effort_than = std::numeric_limits<int>::max();
  // Whether it must use the total, if that is a premise.
  bool uses_total = false;
};

// The sum that is least effort to read, counting `effort_after` it too. Nothing if there is none,
// or none is found soon. Single numbers must show no more. `forced` is all that follows from
// `truths`. It is empty inside a supposition, where no layout fits.
//
// A sum adds up some premises and takes others away, which gives each cell a weight. It shows
// something if the result needs a mine on every cell of positive weight, and on none of negative
// weight. So cells that are not forced must weigh 0, and that leaves few choices to try.
std::optional<Inference> FindSum(const Premises& premises, const Truths& truths,
                                 const Truths& forced,
                                 const std::function<int(const Inference&)>& effort_after,
                                 SumLimits limits = {});

// The easiest sum whose first side cannot get its mines, which ends a supposition.
std::optional<Inference> FindShortfall(const Premises& premises, const Truths& truths);

}  // namespace noguess

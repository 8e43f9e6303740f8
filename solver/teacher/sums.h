#pragma once

#include <functional>
#include <optional>

#include "noguess/solver/teacher/inference.h"

namespace noguess {

// About the words that a reader spends on one more number of a sum, or on one more sentence.
inline constexpr int kEffortOfNumber = 3;
inline constexpr int kEffortOfSentence = 6;

// The sum that is least effort to read, counting `effort_after` it too. Nothing if there is none,
// or none is found soon. Single numbers must show no more. `forced` is all that follows from
// `truths`. It is empty inside a supposition, where no layout fits.
//
// A sum adds up some premises and takes others away, which gives each cell a weight. It shows
// something if the result needs a mine on every cell of positive weight, and on none of negative
// weight. So cells that are not forced must weigh 0, and that leaves few choices to try.
std::optional<Inference> FindSum(const Premises& premises, const Truths& truths,
                                 const Truths& forced,
                                 const std::function<int(const Inference&)>& effort_after);

int EffortOfSum(const Premises& premises, const Truths& truths, const Inference& sum);
// Whether it can be told by what one side supplies to the other, and not only as a subtraction.
bool HasPlainForm(const Premises& premises, const Truths& truths, const Inference& sum);

}  // namespace noguess

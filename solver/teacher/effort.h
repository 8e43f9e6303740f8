#pragma once

#include <limits>
#include <optional>
#include <span>

#include "noguess/solver/teacher/inference.h"

namespace noguess {

// Effort is about the words that it takes to tell something in English, with more for what a reader
// has to keep in mind. Of two arguments, the teacher takes the one of less effort.

// No sum takes less than kEffortOfSum, and kEffortOfNumber for each of its numbers.
inline constexpr int kEffortOfSum = 24;
inline constexpr int kEffortOfNumber = 3;
inline constexpr int kLeastEffortOfSupposition = 57;
// For an argument that has yet to be found.
inline constexpr int kEffortOfUnknown = 70;

// `truths` are those from before it.
int EffortOf(const Premises& premises, const Truths& truths, const Inference& inference);
int EffortOf(const Premises& premises, Truths truths, std::span<const Inference> inferences);

// Keeps the candidate of least effort, and of equals the first.
template <typename Candidate>
class Easiest {
 public:
  explicit Easiest(int less_effort_than = std::numeric_limits<int>::max())
      : effort_(less_effort_than) {}

  int effort() const { return effort_; }
  void Offer(Candidate candidate, int effort) {
    if (effort >= effort_) return;
    effort_ = effort;
    best_ = std::move(candidate);
  }
  std::optional<Candidate> Take() { return std::move(best_); }

 private:
  int effort_;
  std::optional<Candidate> best_;
};

}  // namespace noguess

#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/solver/teacher/effort.h"
#include "noguess/solver/teacher/sums.h"

namespace noguess {

// Finds the easiest argument that it can for any one of some cells, and stops there.
class Arguer {
 public:
  // Gives all that follows from the premises and these truths, which some layout fits.
  using Oracle = std::function<absl::StatusOr<Truths>(const Truths&)>;

  // `forced` is what the oracle gives for no truths, and it decides the `goals`. The premises must
  // outlive the arguer.
  Arguer(const Premises& premises, Truths forced, std::vector<int> goals, Oracle oracle)
      : premises_(premises),
        forced_(std::move(forced)),
        goals_(std::move(goals)),
        oracle_(std::move(oracle)) {}

  // Inferences that end in a goal, with none to spare. Empty if it finds none.
  absl::StatusOr<std::vector<Inference>> Argue() const;
  // The same by one sum, with the total if that is a premise, and then single numbers. This is
  // quick among many premises.
  std::vector<Inference> ArgueByOneSum(int less_effort_than) const;

 private:
  std::optional<Inference> FindSingle(const Truths& truths) const;
  // Adds single numbers to `inferences` until `is_done`, and returns whether it came to that.
  bool FollowSingles(Truths& truths, std::vector<Inference>& inferences,
                     const std::function<bool(const Truths&)>& is_done) const;
  std::optional<Inference> FindSumToGoal(const Truths& truths, const Truths& forced,
                                         SumLimits limits = {}) const;
  void OfferSuppositions(const Truths& truths, Easiest<Inference>& easiest) const;
  std::optional<Inference> Refute(const Truths& before, int cell, Truth truth) const;
  bool TouchesANumber(int cell) const;
  // The unknown cells that lie in the same premises as `cell`, which is among them.
  std::vector<int> TwinsOf(int cell, const Truths& truths) const;
  absl::Status OfferCases(const Truths& truths, Easiest<Inference>& easiest) const;
  // Follows one case by single numbers and sums, and leaves its end in `truths`.
  absl::StatusOr<std::vector<Inference>> FollowCase(Truths& truths) const;

  bool HasGoal(const Truths& truths) const;
  std::vector<Inference> TrimmedToGoal(std::vector<Inference> inferences) const;
  void Offer(const Truths& truths, Inference inference, Easiest<Inference>& easiest) const;
  // What is left to read once `inference` is made, until a goal or until a premise is unmet.
  int EffortAfter(Truths truths, const Inference& inference) const;
  int EffortToClash(Truths truths, const Inference& sum) const;
  // Null if every premise can still be met.
  const Premise* FindUnmet(const Truths& truths) const;

  const Premises& premises_;
  Truths forced_;
  std::vector<int> goals_;
  Oracle oracle_;
};

}  // namespace noguess

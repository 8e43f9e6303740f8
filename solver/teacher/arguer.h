#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/solver/teacher/inference.h"

namespace noguess {

// Finds the shortest argument that it can for some cells.
class Arguer {
 public:
  // Gives all that follows from the premises and these truths, which some layout fits.
  using Oracle = std::function<absl::StatusOr<Truths>(const Truths&)>;

  // The `goals` must follow from the premises, which must outlive the arguer.
  Arguer(const Premises& premises, std::vector<int> goals, Oracle oracle)
      : premises_(premises), goals_(std::move(goals)), oracle_(std::move(oracle)) {}

  // Inferences that show all the goals, with none to spare. Empty if it finds none.
  absl::StatusOr<std::vector<Inference>> Argue() const;

 private:
  std::optional<Inference> FindSingle(const Truths& truths) const;
  std::optional<Inference> FindSingleOrSum(const Truths& truths, const Truths& forced) const;
  // What follows from a supposition is found by single numbers, and by up to `sums` sums.
  std::optional<Inference> FindSupposition(const Truths& truths, const Truths& forced,
                                           int sums) const;
  std::optional<Inference> Refute(Truths truths, int cell, Truth truth, int sums) const;
  // The unknown cells that lie in the same premises as `cell`, which is among them.
  std::vector<int> TwinsOf(int cell, const Truths& truths) const;
  absl::StatusOr<std::optional<Inference>> FindCases(const Truths& truths,
                                                     const Truths& forced) const;
  // Follows one case by single numbers and sums, and leaves its end in `truths`.
  absl::StatusOr<std::vector<Inference>> FollowCase(Truths& truths) const;

  bool HasAllGoals(const Truths& truths) const;
  // Those of `inferences` that some of the `needed` cells rest on.
  std::vector<Inference> Trimmed(std::vector<Inference> inferences,
                                 const std::vector<int>& needed) const;
  void MarkGrounds(const Inference& inference, std::vector<bool>& cells) const;
  // What is left to read once `inference` is made.
  int EffortAfter(Truths truths, const Inference& inference) const;
  // The effort of a supposition or of cases, and of the single numbers and sums that can follow.
  int EffortToEnd(Truths truths, const Truths& forced, const Inference& inference) const;
  // The effort until a supposition that has come to `sum` clashes.
  int EffortToClash(Truths truths, const Inference& sum) const;
  // Null if every premise can still be met.
  const Premise* FindUnmet(const Truths& truths) const;

  const Premises& premises_;
  std::vector<int> goals_;
  Oracle oracle_;
};

}  // namespace noguess

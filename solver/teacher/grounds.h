#pragma once

#include <span>
#include <vector>

#include "noguess/solver/teacher/inference.h"

namespace noguess {

// What an argument has to show before some of its inferences can be made.
class Grounds {
 public:
  explicit Grounds(const Premises& premises);

  void Need(std::span<const int> cells);
  // Only the cells that turn out so.
  void Need(std::span<const int> cells, Truth truth);
  // Those of `inferences` that lead to what is needed, each without the cells that do not.
  std::vector<Inference> Trim(std::vector<Inference> inferences);
  // The same inside a supposition or a case, where numbers that are satisfied at once are one
  // inference.
  std::vector<Inference> TrimBranch(std::vector<Inference> inferences);

 private:
  void NeedAllFor(const Inference& inference);

  const Premises& premises_;
  std::vector<bool> needed_mines_;
  std::vector<bool> needed_safe_;
};

// The premises that `inferences` use, in rising order.
std::vector<int> PremisesOf(std::span<const Inference> inferences);

}  // namespace noguess

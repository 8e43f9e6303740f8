#include "noguess/solver/teacher/effort.h"

#include <algorithm>

#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

constexpr int kEffortOfSingle = 10;
constexpr int kEffortOfSubtraction = 2;
// The sentence that says so, and keeping it in mind.
constexpr int kEffortOfCountingTwice = 100;
constexpr int kEffortOfSupposing = 39;
constexpr int kEffortOfCases = 60;

int EffortOfList(const std::vector<int>& cells) {
  return static_cast<int>(std::min(cells.size(), kMostListed));
}

int EffortOfSide(const Premises& premises, const Truths& truths, const std::vector<int>& side) {
  int effort = 0;
  for (const int each : side) {
    const Premise& premise = premises.all[each];
    if (premise.is_total()) continue;
    effort +=
        kEffortOfNumber + (premise.NeedWith(truths) < premise.shown ? kEffortOfSubtraction : 0);
  }
  return effort;
}

int EffortOfForm(const Premises& premises, const Truths& truths, const Inference& sum) {
  const int for_mines = sum.mines.empty() ? 0 : sum.safe.empty() ? 4 : 14;
  switch (sum.form) {
    case Inference::Form::kSupply:
      return 4 + for_mines +
             (std::ranges::max(WeightsOf(premises, sum.premises, truths)) > 1
                  ? kEffortOfCountingTwice
                  : 0);
    case Inference::Form::kRelay:
      return 24 + for_mines;
    case Inference::Form::kLastMines:
      return sum.mines.empty() ? 0 : 40;
    case Inference::Form::kDifference:
      break;
  }
  return 50 + kEffortOfCountingTwice;
}

}  // namespace

int EffortOf(const Premises& premises, const Truths& truths, const Inference& inference) {
  const int listed = EffortOfList(inference.mines) + EffortOfList(inference.safe);
  if (inference.kind == Inference::Kind::kSingle)
    return kEffortOfSingle + listed + kEffortOfNumber * static_cast<int>(inference.premises.size());
  const int sides = EffortOfSide(premises, truths, inference.premises) +
                    EffortOfSide(premises, truths, inference.suppliers);
  if (inference.kind == Inference::Kind::kSum)
    return kEffortOfSum + EffortOfForm(premises, truths, inference) + sides + listed;
  Truths supposed = truths;
  const auto effort_if = [&](Truth truth, const std::vector<Inference>& branch) {
    supposed[inference.split] = truth;
    return EffortOf(premises, supposed, branch);
  };
  if (inference.kind == Inference::Kind::kCases) {
    return kEffortOfCases + listed + effort_if(Truth::kMine, inference.branches.front()) +
           effort_if(Truth::kSafe, inference.branches.back());
  }
  return kEffortOfSupposing + listed + (inference.suppliers.empty() ? 0 : kEffortOfSum + sides) +
         effort_if(inference.safe.empty() ? Truth::kSafe : Truth::kMine,
                   inference.branches.front());
}

int EffortOf(const Premises& premises, Truths truths, std::span<const Inference> inferences) {
  int effort = 0;
  for (const Inference& inference : inferences) {
    effort += EffortOf(premises, truths, inference);
    inference.ApplyTo(truths);
  }
  return effort;
}

}  // namespace noguess

#include "noguess/solver/teacher/grounds.h"

#include <algorithm>
#include <functional>
#include <set>

namespace noguess {
namespace {

void AddPremises(std::span<const Inference> inferences, std::set<int>& used) {
  for (const Inference& inference : inferences) {
    used.insert(inference.premises.begin(), inference.premises.end());
    used.insert(inference.suppliers.begin(), inference.suppliers.end());
    for (const std::vector<Inference>& branch : inference.branches) AddPremises(branch, used);
  }
}

}  // namespace

Grounds::Grounds(const Premises& premises)
    : premises_(premises),
      needed_mines_(premises.cells.size()),
      needed_safe_(premises.cells.size()) {}

void Grounds::Need(std::span<const int> cells) {
  Need(cells, Truth::kMine);
  Need(cells, Truth::kSafe);
}

void Grounds::Need(std::span<const int> cells, Truth truth) {
  for (const int cell : cells) (truth == Truth::kMine ? needed_mines_ : needed_safe_)[cell] = true;
}

void Grounds::NeedAllFor(const Inference& inference) {
  if (inference.kind == Inference::Kind::kSingle) {
    // A number is satisfied by its mines alone, and full by its safe cells alone.
    for (const int premise : inference.premises)
      Need(premises_.all[premise].cells, inference.mines.empty() ? Truth::kMine : Truth::kSafe);
    return;
  }
  for (const int premise : PremisesOf({&inference, 1})) Need(premises_.all[premise].cells);
}

std::vector<Inference> Grounds::Trim(std::vector<Inference> inferences) {
  const auto is_needed_mine = [&](int cell) -> bool { return needed_mines_[cell]; };
  const auto is_needed_safe = [&](int cell) -> bool { return needed_safe_[cell]; };
  std::vector<Inference> kept;
  for (auto each = inferences.rbegin(); each != inferences.rend(); ++each) {
    if (std::ranges::none_of(each->mines, is_needed_mine) &&
        std::ranges::none_of(each->safe, is_needed_safe))
      continue;
    if (each->kind == Inference::Kind::kSupposition) Need({&each->split, 1});
    // A sum has to name its mines to come to its safe cells.
    if (each->kind != Inference::Kind::kSum)
      std::erase_if(each->mines, std::not_fn(is_needed_mine));
    std::erase_if(each->safe, std::not_fn(is_needed_safe));
    NeedAllFor(*each);
    kept.push_back(std::move(*each));
  }
  std::ranges::reverse(kept);
  return kept;
}

std::vector<Inference> Grounds::TrimBranch(std::vector<Inference> inferences) {
  constexpr size_t kMostAtOnce = 3;
  const auto is_satisfied = [&](const Inference& each) {
    return each.kind == Inference::Kind::kSingle && each.mines.empty() &&
           premises_.all[each.premises.front()].place;
  };
  std::vector<Inference> joined;
  for (Inference& next : Trim(std::move(inferences))) {
    if (joined.empty() || !is_satisfied(joined.back()) || !is_satisfied(next) ||
        joined.back().premises.size() == kMostAtOnce) {
      joined.push_back(std::move(next));
      continue;
    }
    Inference& last = joined.back();
    last.premises.push_back(next.premises.front());
    last.safe.insert(last.safe.end(), next.safe.begin(), next.safe.end());
    std::ranges::sort(last.safe);
  }
  return joined;
}

std::vector<int> PremisesOf(std::span<const Inference> inferences) {
  std::set<int> used;
  AddPremises(inferences, used);
  return {used.begin(), used.end()};
}

}  // namespace noguess

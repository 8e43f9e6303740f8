#include "noguess/solver/teacher/arguer.h"

#include <algorithm>
#include <limits>

#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/sums.h"

namespace noguess {
namespace {

// No argument with more can be told in few sentences.
constexpr size_t kMostPremises = 48;
constexpr int kMostHardInferences = 5;

constexpr int kMostSumsInBranch = 2;
constexpr int kSentencesOfAnotherArgument = 8;

int SentencesOf(const Inference& inference) {
  int sentences = inference.kind == Inference::Kind::kSingle ? 1 : 4;
  for (const std::vector<Inference>& branch : inference.branches) {
    for (const Inference& inner : branch) sentences += SentencesOf(inner);
  }
  return sentences;
}

// Keeps the candidate that is least effort.
class Easiest {
 public:
  void Offer(Inference inference, int effort) {
    if (effort >= least_effort_) return;
    least_effort_ = effort;
    best_ = std::move(inference);
  }
  std::optional<Inference> Take() { return std::move(best_); }

 private:
  int least_effort_ = std::numeric_limits<int>::max();
  std::optional<Inference> best_;
};

}  // namespace

absl::StatusOr<std::vector<Inference>> Arguer::Argue() const {
  std::vector<Inference> inferences;
  if (premises_.all.size() > kMostPremises) return inferences;
  Truths truths(premises_.cells.size());
  NOGUESS_ASSIGN(const Truths forced, oracle_(truths));
  for (int hard = 0; !HasAllGoals(truths);) {
    std::optional<Inference> next = FindSingleOrSum(truths, forced);
    if (!next) next = FindSupposition(truths, forced, /*sums=*/0);
    if (!next) {
      NOGUESS_ASSIGN(next, FindCases(truths, forced));
      std::optional<Inference> other = FindSupposition(truths, forced, kMostSumsInBranch);
      if (other &&
          (!next || EffortToEnd(truths, forced, *other) <= EffortToEnd(truths, forced, *next)))
        next = std::move(other);
    }
    if (!next) return std::vector<Inference>();
    if (next->kind != Inference::Kind::kSingle && ++hard > kMostHardInferences)
      return std::vector<Inference>();
    next->ApplyTo(truths);
    inferences.push_back(*std::move(next));
  }
  return Trimmed(std::move(inferences), goals_);
}

bool Arguer::HasAllGoals(const Truths& truths) const {
  return std::ranges::none_of(goals_, [&](int cell) { return truths[cell] == Truth::kUnknown; });
}

std::optional<Inference> Arguer::FindSingle(const Truths& truths) const {
  for (int place = 0; place < std::ssize(premises_.all); ++place) {
    const Premise& premise = premises_.all[place];
    const auto unknown = std::ranges::count_if(
        premise.cells, [&](int cell) { return truths[cell] == Truth::kUnknown; });
    const int need = premise.NeedWith(truths);
    if (unknown == 0 || (need != 0 && need != unknown)) continue;
    Inference single{.premises = {place}};
    (need == 0 ? single.safe : single.mines) = premise.UnknownCells(truths);
    return single;
  }
  return std::nullopt;
}

std::optional<Inference> Arguer::FindSingleOrSum(const Truths& truths, const Truths& forced) const {
  if (std::optional<Inference> single = FindSingle(truths)) return single;
  return FindSum(premises_, truths, forced,
                 [&](const Inference& sum) { return EffortAfter(truths, sum); });
}

int Arguer::EffortAfter(Truths truths, const Inference& inference) const {
  inference.ApplyTo(truths);
  // One sentence sums up.
  for (int sentences = 0;; sentences += sentences == 0 ? 2 : 1) {
    if (HasAllGoals(truths)) return kEffortOfSentence * sentences;
    const std::optional<Inference> single = FindSingle(truths);
    if (!single) return kEffortOfSentence * (sentences + kSentencesOfAnotherArgument);
    single->ApplyTo(truths);
  }
}

int Arguer::EffortToEnd(Truths truths, const Truths& forced, const Inference& inference) const {
  int sentences = SentencesOf(inference);
  inference.ApplyTo(truths);
  while (!HasAllGoals(truths)) {
    const std::optional<Inference> next = FindSingleOrSum(truths, forced);
    if (!next) break;
    sentences += SentencesOf(*next);
    next->ApplyTo(truths);
  }
  const auto unshown =
      std::ranges::count_if(goals_, [&](int cell) { return truths[cell] == Truth::kUnknown; });
  return kEffortOfSentence * (sentences + kSentencesOfAnotherArgument * static_cast<int>(unshown));
}

int Arguer::EffortToClash(Truths truths, const Inference& sum) const {
  sum.ApplyTo(truths);
  for (int sentences = 0;; ++sentences) {
    if (FindUnmet(truths) != nullptr) return kEffortOfSentence * sentences;
    const std::optional<Inference> single = FindSingle(truths);
    if (!single) return kEffortOfSentence * (sentences + kSentencesOfAnotherArgument);
    single->ApplyTo(truths);
  }
}

const Premise* Arguer::FindUnmet(const Truths& truths) const {
  const auto unmet = std::ranges::find_if(premises_.all, [&](const Premise& premise) {
    const int need = premise.NeedWith(truths);
    return need < 0 || need > std::ssize(premise.UnknownCells(truths));
  });
  return unmet == premises_.all.end() ? nullptr : &*unmet;
}

std::optional<Inference> Arguer::Refute(Truths truths, int cell, Truth truth, int sums) const {
  truths[cell] = truth;
  std::vector<Inference> consequences;
  const Premise* unmet = FindUnmet(truths);
  for (; unmet == nullptr; unmet = FindUnmet(truths)) {
    std::optional<Inference> next = FindSingle(truths);
    if (!next && sums-- > 0) {
      next = FindSum(premises_, truths, {},
                     [&](const Inference& sum) { return EffortToClash(truths, sum); });
    }
    if (!next) return std::nullopt;
    next->ApplyTo(truths);
    consequences.push_back(*std::move(next));
  }
  // Too many mines rest only on the mines, and too few only on the safe cells.
  const Truth at_fault = unmet->NeedWith(truths) < 0 ? Truth::kMine : Truth::kSafe;
  std::vector<int> needed = unmet->cells;
  std::erase_if(needed, [&](int each) { return truths[each] != at_fault; });
  return Inference{.kind = Inference::Kind::kSupposition,
                   .premises = {static_cast<int>(unmet - premises_.all.data())},
                   .branches = {Trimmed(std::move(consequences), needed)}};
}

std::vector<int> Arguer::TwinsOf(int cell, const Truths& truths) const {
  std::vector<uint64_t> lies_in(truths.size());
  for (size_t premise = 0; premise < premises_.all.size(); ++premise) {
    for (const int each : premises_.all[premise].cells) lies_in[each] |= uint64_t{1} << premise;
  }
  std::vector<int> twins;
  for (int other = 0; other < std::ssize(truths); ++other) {
    if (truths[other] == Truth::kUnknown && lies_in[other] == lies_in[cell]) twins.push_back(other);
  }
  return twins;
}

std::optional<Inference> Arguer::FindSupposition(const Truths& truths, const Truths& forced,
                                                 int sums) const {
  constexpr int kMostTried = 32;
  Easiest easiest;
  std::vector<bool> is_tried(truths.size());
  for (int cell = 0, tried = 0; cell < std::ssize(truths) && tried < kMostTried; ++cell) {
    if (truths[cell] != Truth::kUnknown || forced[cell] == Truth::kUnknown || is_tried[cell])
      continue;
    ++tried;
    std::vector<int> twins = TwinsOf(cell, truths);
    for (const int twin : twins) is_tried[twin] = true;
    std::optional<Inference> found = Refute(truths, cell, Opposite(forced[cell]), sums);
    if (!found) continue;
    (forced[cell] == Truth::kMine ? found->mines : found->safe) = std::move(twins);
    const int effort = EffortToEnd(truths, forced, *found);
    easiest.Offer(*std::move(found), effort);
  }
  return easiest.Take();
}

absl::StatusOr<std::vector<Inference>> Arguer::FollowCase(Truths& truths) const {
  NOGUESS_ASSIGN(const Truths forced, oracle_(truths));
  std::vector<Inference> inferences;
  for (int sums = 0; sums < kMostSumsInBranch && !HasAllGoals(truths);) {
    std::optional<Inference> next = FindSingleOrSum(truths, forced);
    if (!next) break;
    sums += next->kind == Inference::Kind::kSum ? 1 : 0;
    next->ApplyTo(truths);
    inferences.push_back(*std::move(next));
  }
  return inferences;
}

absl::StatusOr<std::optional<Inference>> Arguer::FindCases(const Truths& truths,
                                                           const Truths& forced) const {
  std::vector<bool> touches_a_number(truths.size());
  for (const Premise& premise : premises_.all) {
    for (const int cell : premise.cells)
      touches_a_number[cell] = touches_a_number[cell] || !premise.is_total();
  }
  Easiest easiest;
  for (int split = 0; split < std::ssize(truths); ++split) {
    if (forced[split] != Truth::kUnknown || !touches_a_number[split]) continue;
    Truths if_mine = truths, if_safe = truths;
    if_mine[split] = Truth::kMine;
    if_safe[split] = Truth::kSafe;
    Inference cases{.kind = Inference::Kind::kCases, .split = split};
    NOGUESS_ASSIGN(cases.branches.emplace_back(), FollowCase(if_mine));
    NOGUESS_ASSIGN(cases.branches.emplace_back(), FollowCase(if_safe));
    std::vector<int> shown;
    for (int cell = 0; cell < std::ssize(truths); ++cell) {
      if (truths[cell] != Truth::kUnknown || if_mine[cell] == Truth::kUnknown ||
          if_mine[cell] != if_safe[cell])
        continue;
      shown.push_back(cell);
      (if_mine[cell] == Truth::kMine ? cases.mines : cases.safe).push_back(cell);
    }
    if (shown.empty()) continue;
    for (std::vector<Inference>& branch : cases.branches)
      branch = Trimmed(std::move(branch), shown);
    const int effort = EffortToEnd(truths, forced, cases);
    easiest.Offer(std::move(cases), effort);
  }
  return easiest.Take();
}

void Arguer::MarkGrounds(const Inference& inference, std::vector<bool>& cells) const {
  for (const std::vector<int>* side : {&inference.premises, &inference.suppliers}) {
    for (const int premise : *side) {
      for (const int cell : premises_.all[premise].cells) cells[cell] = true;
    }
  }
  for (const std::vector<Inference>& branch : inference.branches) {
    for (const Inference& inner : branch) MarkGrounds(inner, cells);
  }
}

std::vector<Inference> Arguer::Trimmed(std::vector<Inference> inferences,
                                       const std::vector<int>& needed) const {
  std::vector<bool> is_needed(premises_.cells.size());
  for (const int cell : needed) is_needed[cell] = true;
  const auto any_needed = [&](const std::vector<int>& cells) {
    return std::ranges::any_of(cells, [&](int cell) { return is_needed[cell]; });
  };
  std::vector<Inference> kept;
  for (auto each = inferences.rbegin(); each != inferences.rend(); ++each) {
    if (!any_needed(each->mines) && !any_needed(each->safe)) continue;
    MarkGrounds(*each, is_needed);
    kept.push_back(std::move(*each));
  }
  std::ranges::reverse(kept);
  return kept;
}

}  // namespace noguess

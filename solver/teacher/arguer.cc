#include "noguess/solver/teacher/arguer.h"

#include <algorithm>
#include <limits>

#include "noguess/solver/status_macros.h"
#include "noguess/solver/teacher/sums.h"

namespace noguess {
namespace {

// No argument with more can be told in few sentences.
constexpr size_t kMostPremises = 48;
constexpr int kMostHardInferences = 5;

int SentencesIn(const std::vector<Inference>& inferences) {
  int sentences = 0;
  for (const Inference& each : inferences)
    sentences += each.kind == Inference::Kind::kSingle ? 1 : 5;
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
    if (!next) next = FindSupposition(truths, forced);
    if (!next) {
      NOGUESS_ASSIGN(next, FindCases(truths, forced));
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
  constexpr int kSentencesOfAnotherArgument = 8;
  inference.ApplyTo(truths);
  // One sentence sums up.
  for (int sentences = 0;; sentences += sentences == 0 ? 2 : 1) {
    if (HasAllGoals(truths)) return kEffortOfSentence * sentences;
    const std::optional<Inference> single = FindSingle(truths);
    if (!single) return kEffortOfSentence * (sentences + kSentencesOfAnotherArgument);
    single->ApplyTo(truths);
  }
}

std::optional<Inference> Arguer::Refute(Truths truths, int cell, Truth truth) const {
  truths[cell] = truth;
  const auto is_unmet = [&](const Premise& premise) {
    const int need = premise.NeedWith(truths);
    return need < 0 || need > std::ssize(premise.UnknownCells(truths));
  };
  std::vector<Inference> consequences;
  for (;;) {
    const auto unmet = std::ranges::find_if(premises_.all, is_unmet);
    if (unmet != premises_.all.end()) {
      // Too many mines rest only on the mines, and too few only on the safe cells.
      const Truth at_fault = unmet->NeedWith(truths) < 0 ? Truth::kMine : Truth::kSafe;
      std::vector<int> needed = unmet->cells;
      std::erase_if(needed, [&](int each) { return truths[each] != at_fault; });
      Inference supposition{.kind = Inference::Kind::kSupposition,
                            .premises = {static_cast<int>(unmet - premises_.all.begin())},
                            .branches = {Trimmed(std::move(consequences), needed)}};
      (truth == Truth::kMine ? supposition.safe : supposition.mines) = {cell};
      return supposition;
    }
    std::optional<Inference> single = FindSingle(truths);
    if (!single) return std::nullopt;
    single->ApplyTo(truths);
    consequences.push_back(*std::move(single));
  }
}

std::optional<Inference> Arguer::FindSupposition(const Truths& truths, const Truths& forced) const {
  constexpr int kMostTried = 64;
  Easiest easiest;
  for (int cell = 0, tried = 0; cell < std::ssize(truths) && tried < kMostTried; ++cell) {
    if (truths[cell] != Truth::kUnknown || forced[cell] == Truth::kUnknown) continue;
    ++tried;
    std::optional<Inference> found = Refute(truths, cell, Opposite(forced[cell]));
    if (!found) continue;
    const int effort =
        kEffortOfSentence * SentencesIn(found->branches.front()) + EffortAfter(truths, *found);
    easiest.Offer(*std::move(found), effort);
  }
  return easiest.Take();
}

absl::StatusOr<std::vector<Inference>> Arguer::FollowCase(Truths& truths) const {
  NOGUESS_ASSIGN(const Truths forced, oracle_(truths));
  std::vector<Inference> inferences;
  for (int sums = 0; sums < 2 && !HasAllGoals(truths);) {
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
    int effort = EffortAfter(truths, cases);
    for (std::vector<Inference>& branch : cases.branches) {
      branch = Trimmed(std::move(branch), shown);
      effort += kEffortOfSentence * SentencesIn(branch);
    }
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

#include "noguess/solver/teacher/arguer.h"

#include <algorithm>
#include <array>

#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/grounds.h"

namespace noguess {
namespace {

constexpr int kMostHardInferences = 5;
constexpr int kMostSumsInBranch = 2;
// The sentence that sums up several inferences.
constexpr int kEffortOfSummary = 10;

}  // namespace

absl::StatusOr<std::vector<Inference>> Arguer::Argue() const {
  std::vector<Inference> inferences;
  Truths truths(premises_.cells.size());
  const auto has_goal = std::bind_front(&Arguer::HasGoal, this);
  for (int hard = 0; !FollowSingles(truths, inferences, has_goal); ++hard) {
    Easiest<Inference> easiest;
    if (std::optional<Inference> sum = FindSumToGoal(truths, forced_))
      Offer(truths, *std::move(sum), easiest);
    if (easiest.effort() > kLeastEffortOfSupposition) OfferSuppositions(truths, easiest);
    if (easiest.effort() > 2 * kLeastEffortOfSupposition) NOGUESS_TRY(OfferCases(truths, easiest));
    std::optional<Inference> next = easiest.Take();
    if (!next || hard == kMostHardInferences) return std::vector<Inference>();
    next->ApplyTo(truths);
    inferences.push_back(*std::move(next));
  }
  return TrimmedToGoal(std::move(inferences));
}

std::vector<Inference> Arguer::ArgueByOneSum(int less_effort_than) const {
  Truths truths(premises_.cells.size());
  std::optional<Inference> sum =
      FindSumToGoal(truths, forced_, {less_effort_than, /*uses_total=*/true});
  if (!sum) return {};
  sum->ApplyTo(truths);
  std::vector<Inference> inferences = {*std::move(sum)};
  if (!FollowSingles(truths, inferences, std::bind_front(&Arguer::HasGoal, this))) return {};
  return TrimmedToGoal(std::move(inferences));
}

bool Arguer::HasGoal(const Truths& truths) const {
  return std::ranges::any_of(goals_, [&](int cell) { return truths[cell] != Truth::kUnknown; });
}

std::vector<Inference> Arguer::TrimmedToGoal(std::vector<Inference> inferences) const {
  Grounds grounds(premises_);
  grounds.Need(goals_);
  return grounds.Trim(std::move(inferences));
}

std::optional<Inference> Arguer::FindSingle(const Truths& truths) const {
  std::optional<Inference> first;
  for (int place = 0; place < std::ssize(premises_.all); ++place) {
    const Premise& premise = premises_.all[place];
    const auto unknown = std::ranges::count_if(
        premise.cells, [&](int cell) { return truths[cell] == Truth::kUnknown; });
    const int need = premise.NeedWith(truths);
    if (unknown == 0 || (need != 0 && need != unknown)) continue;
    Inference single{.premises = {place}};
    (need == 0 ? single.safe : single.mines) = premise.UnknownCells(truths);
    if (need == 0) return single;
    if (!first) first = std::move(single);
  }
  return first;
}

bool Arguer::FollowSingles(Truths& truths, std::vector<Inference>& inferences,
                           const std::function<bool(const Truths&)>& is_done) const {
  while (!is_done(truths)) {
    std::optional<Inference> single = FindSingle(truths);
    if (!single) return false;
    single->ApplyTo(truths);
    inferences.push_back(*std::move(single));
  }
  return true;
}

std::optional<Inference> Arguer::FindSumToGoal(const Truths& truths, const Truths& forced,
                                               SumLimits limits) const {
  return FindSum(
      premises_, truths, forced, [&](const Inference& sum) { return EffortAfter(truths, sum); },
      limits);
}

void Arguer::Offer(const Truths& truths, Inference inference, Easiest<Inference>& easiest) const {
  const int effort = EffortOf(premises_, truths, inference) + EffortAfter(truths, inference);
  easiest.Offer(std::move(inference), effort);
}

int Arguer::EffortAfter(Truths truths, const Inference& inference) const {
  inference.ApplyTo(truths);
  std::vector<Inference> singles;
  if (!FollowSingles(truths, singles, std::bind_front(&Arguer::HasGoal, this)))
    return kEffortOfSummary + kEffortOfUnknown;
  if (singles.empty()) return 0;
  return kEffortOfSummary + EffortOf(premises_, truths, TrimmedToGoal(std::move(singles)));
}

int Arguer::EffortToClash(Truths truths, const Inference& sum) const {
  sum.ApplyTo(truths);
  std::vector<Inference> singles;
  const bool clashes =
      FollowSingles(truths, singles, [&](const Truths& now) { return FindUnmet(now) != nullptr; });
  return clashes ? EffortOf(premises_, truths, singles) : kEffortOfUnknown;
}

const Premise* Arguer::FindUnmet(const Truths& truths) const {
  const auto unmet = std::ranges::find_if(premises_.all, [&](const Premise& premise) {
    const int need = premise.NeedWith(truths);
    return need < 0 || need > std::ranges::count_if(premise.cells, [&](int cell) {
                         return truths[cell] == Truth::kUnknown;
                       });
  });
  return unmet == premises_.all.end() ? nullptr : &*unmet;
}

std::optional<Inference> Arguer::Refute(const Truths& before, int cell, Truth truth) const {
  Inference supposition{.kind = Inference::Kind::kSupposition, .split = cell};
  Truths truths = before;
  truths[cell] = truth;
  std::vector<Inference> consequences;
  Grounds grounds(premises_);
  for (int sums = 0;; ++sums) {
    FollowSingles(truths, consequences,
                  [&](const Truths& now) { return FindUnmet(now) != nullptr; });
    if (const Premise* unmet = FindUnmet(truths)) {
      supposition.premises = {static_cast<int>(unmet - premises_.all.data())};
      // Too many mines rest only on the mines, and too few only on the safe cells.
      grounds.Need(unmet->cells, unmet->NeedWith(truths) < 0 ? Truth::kMine : Truth::kSafe);
      break;
    }
    if (std::optional<Inference> shortfall = FindShortfall(premises_, truths)) {
      for (const int premise : PremisesOf({&*shortfall, 1}))
        grounds.Need(premises_.all[premise].cells);
      supposition.premises = std::move(shortfall->premises);
      supposition.suppliers = std::move(shortfall->suppliers);
      supposition.form = shortfall->form;
      break;
    }
    if (sums == kMostSumsInBranch) return std::nullopt;
    std::optional<Inference> sum = FindSum(
        premises_, truths, {}, [&](const Inference& each) { return EffortToClash(truths, each); });
    if (!sum) return std::nullopt;
    sum->ApplyTo(truths);
    consequences.push_back(*std::move(sum));
  }
  supposition.branches = {grounds.TrimBranch(std::move(consequences))};
  return supposition;
}

bool Arguer::TouchesANumber(int cell) const {
  return std::ranges::any_of(premises_.all, [&](const Premise& premise) {
    return !premise.is_total() && std::ranges::binary_search(premise.cells, cell);
  });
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

void Arguer::OfferSuppositions(const Truths& truths, Easiest<Inference>& easiest) const {
  constexpr int kMostTried = 32;
  std::vector<int> cells = goals_;
  for (int cell = 0; cell < std::ssize(truths); ++cell) {
    if (truths[cell] == Truth::kUnknown && forced_[cell] != Truth::kUnknown) cells.push_back(cell);
  }
  std::vector<bool> is_tried(truths.size());
  for (int tried = 0; const int cell : cells) {
    if (is_tried[cell] || ++tried > kMostTried) continue;
    std::vector<int> twins = TwinsOf(cell, truths);
    for (const int twin : twins) is_tried[twin] = true;
    std::optional<Inference> found = Refute(truths, cell, Opposite(forced_[cell]));
    if (!found) continue;
    // One safe cell is enough, but those that no number touches are as one to a player.
    if (forced_[cell] == Truth::kSafe && TouchesANumber(cell)) twins = {cell};
    (forced_[cell] == Truth::kMine ? found->mines : found->safe) = std::move(twins);
    Offer(truths, *std::move(found), easiest);
  }
}

absl::StatusOr<std::vector<Inference>> Arguer::FollowCase(Truths& truths) const {
  NOGUESS_ASSIGN(const Truths forced, oracle_(truths));
  std::vector<Inference> inferences;
  // It goes on past one goal, since the other case may come to another.
  for (int sums = 0;; ++sums) {
    FollowSingles(truths, inferences, [](const Truths& /*now*/) { return false; });
    if (sums == kMostSumsInBranch) return inferences;
    std::optional<Inference> sum = FindSumToGoal(truths, forced);
    if (!sum) return inferences;
    sum->ApplyTo(truths);
    inferences.push_back(*std::move(sum));
  }
}

absl::Status Arguer::OfferCases(const Truths& truths, Easiest<Inference>& easiest) const {
  for (int split = 0; split < std::ssize(truths); ++split) {
    if (forced_[split] != Truth::kUnknown || !TouchesANumber(split)) continue;
    Truths if_mine = truths, if_safe = truths;
    if_mine[split] = Truth::kMine;
    if_safe[split] = Truth::kSafe;
    std::array<std::vector<Inference>, 2> branches;
    NOGUESS_ASSIGN(branches[0], FollowCase(if_mine));
    NOGUESS_ASSIGN(branches[1], FollowCase(if_safe));
    std::vector<bool> is_tried(truths.size());
    for (int cell = 0; cell < std::ssize(truths); ++cell) {
      if (truths[cell] != Truth::kUnknown || if_mine[cell] == Truth::kUnknown ||
          if_mine[cell] != if_safe[cell] || is_tried[cell])
        continue;
      Inference cases{.kind = Inference::Kind::kCases, .split = split};
      std::vector<int>& shown = if_mine[cell] == Truth::kMine ? cases.mines : cases.safe;
      shown = TwinsOf(cell, truths);
      for (const int twin : shown) is_tried[twin] = true;
      for (const std::vector<Inference>& branch : branches) {
        Grounds grounds(premises_);
        grounds.Need(shown);
        cases.branches.push_back(grounds.TrimBranch(branch));
      }
      Offer(truths, std::move(cases), easiest);
    }
  }
  return absl::OkStatus();
}

}  // namespace noguess

// The three ways to tell a sum: by what some numbers can supply to others, by the last mines, and
// by plain subtraction, which is for sums that the other two do not fit.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "noguess/solver/teacher/narrator.h"
#include "noguess/solver/teacher/sums.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {

int Narrator::NeedOf(const std::vector<int>& side) const {
  int need = 0;
  for (const int premise : side) need += premises_.all[premise].NeedWith(truths_);
  return need;
}

std::string Narrator::TermsOf(const std::vector<int>& side) const {
  std::string terms;
  for (const int premise : side) {
    const int shown = premises_.all[premise].shown;
    const int found = shown - premises_.all[premise].NeedWith(truths_);
    const std::string term = found == 0 ? absl::StrCat(shown) : absl::StrCat(shown, " − ", found);
    if (side.size() == 1) return found == 0 ? term : absl::StrCat(term, " = ", shown - found);
    absl::StrAppend(&terms, terms.empty() ? "" : " + ",
                    found == 0 ? term : absl::StrCat("(", term, ")"));
  }
  return absl::StrCat(terms, " = ", NeedOf(side));
}

void Narrator::TellNeeds(const std::vector<int>& side) {
  std::vector<int> numbers = side;
  const bool has_total = premises_.all[side.back()].is_total();
  if (has_total) numbers.pop_back();
  if (numbers.size() == 1) TellNeed(numbers.front());
  if (numbers.size() > 1) {
    const bool is_reduced = std::ranges::any_of(
        numbers, [&](int each) { return NeedOf({each}) != premises_.all[each].shown; });
    SentenceValues& values = Say(is_reduced ? "sum.needsMore" : "sum.needs", numbers).values;
    values.count = NeedOf(numbers);
    values.terms = TermsOf(numbers);
  }
  if (!has_total) return;
  SentenceValues& values =
      Say(numbers.empty() ? "total.left" : "sum.withTotal", side.back()).values;
  values.count = NeedOf({side.back()});
  if (!numbers.empty()) values.amount = NeedOf(side);
}

void Narrator::TellSum(const Inference& sum) {
  TellNeeds(sum.premises);
  if (!HasPlainForm(premises_, truths_, sum)) return TellDifference(sum);
  premises_.all[sum.suppliers.front()].is_total() ? TellLastMines(sum) : TellSupply(sum);
}

void Narrator::TellSupply(const Inference& sum) {
  const bool alone = sum.suppliers.size() == 1;
  const bool of_total = premises_.all[sum.premises.front()].is_total();
  const bool supplies_all = sum.mines.empty();
  SentenceValues& values =
      (alone ? Say(supplies_all && !of_total ? "number.shares" : "number.supplies",
                   sum.suppliers.front())
             : Say(supplies_all && !of_total ? "sum.shares" : "sum.supplies", sum.suppliers))
          .values;
  values.count = NeedOf(sum.suppliers);
  values.terms = TermsOf(sum.suppliers);
  TellCountedTwice(sum.premises);
  if (!supplies_all)
    SayOfCells(of_total ? "total.rest" : "sum.rest", sum.mines, {}).values.count =
        static_cast<int>(sum.mines.size());
  if (!sum.safe.empty()) TellSpared(sum);
}

void Narrator::TellSpared(const Inference& sum) {
  if (premises_.all[sum.premises.front()].is_total()) {
    SayOfCells("total.spread", {}, sum.safe).values.count = static_cast<int>(sum.safe.size());
    return;
  }
  const std::vector<int> weights = WeightsOf(premises_, sum.premises, truths_);
  std::vector<int> outside, costly;
  for (const int cell : sum.safe) (weights[cell] == 0 ? outside : costly).push_back(cell);
  const char* id = !sum.mines.empty()          ? "sum.spent"
                   : sum.suppliers.size() == 1 ? "sum.noneOfIts"
                                               : "sum.none";
  if (!outside.empty()) SayOfCells(id, {}, outside);
  if (!costly.empty()) SayOfCells("sum.costly", {}, costly);
}

void Narrator::TellCountedTwice(const std::vector<int>& side) {
  const std::vector<int> weights = WeightsOf(premises_, side, truths_);
  std::vector<int> twice;
  for (int cell = 0; cell < std::ssize(weights); ++cell) {
    if (weights[cell] > 1) twice.push_back(cell);
  }
  if (!twice.empty()) SayOfOthers("sum.twice", twice);
}

void Narrator::TellLastMines(const Inference& sum) {
  const int left = NeedOf(sum.suppliers);
  if (sum.mines.empty()) {
    SayOfCells("total.last", {}, sum.safe).values.count = left;
    return;
  }
  SentenceValues& values = Say("total.short", sum.suppliers.front()).values;
  values.count = left;
  values.amount = NeedOf(sum.premises) - left;
  SayOfCells("total.shared", sum.mines, {}).values.count = static_cast<int>(sum.mines.size());
  if (!sum.safe.empty()) SayOfCells("total.spent", {}, sum.safe);
}

void Narrator::TellDifference(const Inference& sum) {
  TellNeeds(sum.suppliers);
  SayOfCells(sum.safe.empty()    ? "sum.firstRemains"
             : sum.mines.empty() ? "sum.secondRemains"
                                 : "sum.bothRemain",
             sum.mines, sum.safe);
  SayOfCells(sum.mines.empty() ? "sum.equal" : "sum.larger", sum.mines, sum.safe).values.count =
      NeedOf(sum.premises) - NeedOf(sum.suppliers);
}

}  // namespace noguess

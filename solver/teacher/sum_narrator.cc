// The ways to tell a sum, which Inference::Form lists.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "noguess/solver/teacher/narrator.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {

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

std::vector<std::vector<int>> Narrator::PartsOf(const std::vector<int>& clues) const {
  std::vector<std::vector<int>> parts(1);
  for (const int clue : clues)
    (premises_.all[clue].zone ? parts.emplace_back() : parts.front()).push_back(clue);
  std::erase(parts, std::vector<int>());
  return parts;
}

Sentence& Narrator::SayNeedOf(const std::string& name, const std::vector<int>& clues) {
  for (const std::vector<int>& part : PartsOf(clues)) {
    Sentence& sentence = part.size() == 1 ? Say(("number." + name).c_str(), part.front())
                                          : Say(("sum." + name).c_str(), part);
    sentence.values.count = NeedOf(part);
    sentence.values.terms = TermsOf(part);
  }
  return sentences_.back();
}

void Narrator::TellNeeds(Side side, const std::vector<int>& premises) {
  Light(side, premises);
  const std::vector<int>& numbers = lit_[side].premises;
  std::vector<int> needs;
  for (const std::vector<int>& part : PartsOf(numbers)) {
    const bool is_reduced = std::ranges::any_of(
        part, [&](int each) { return NeedOf({each}) != premises_.all[each].shown; });
    SayNeedOf(is_reduced ? "needsMore" : "needs", part);
    needs.push_back(NeedOf(part));
  }
  if (needs.size() > 1) {
    Add({"clues.together",
         {.count = NeedOf(numbers),
          .terms = absl::StrCat(absl::StrJoin(needs, " + "), " = ", NeedOf(numbers))}});
  }
  if (numbers.size() == premises.size()) return;
  SentenceValues& values =
      Say(numbers.empty() ? "total.left" : "sum.withTotal", premises.back()).values;
  values.count = NeedOf({premises.back()});
  if (!numbers.empty()) values.amount = NeedOf(premises);
}

void Narrator::TellSum(const Inference& sum) {
  TellNeeds(kFirst, sum.premises);
  switch (sum.form) {
    case Inference::Form::kSupply:
      return TellSupply(sum);
    case Inference::Form::kRelay:
      return TellRelay(sum);
    case Inference::Form::kLastMines:
      return TellLastMines(sum);
    case Inference::Form::kDifference:
      return TellDifference(sum);
  }
}

void Narrator::TellShortfall(const Inference& sum) {
  TellNeeds(kFirst, sum.premises);
  if (sum.form == Inference::Form::kLastMines) {
    Say("clash.lastMines", sum.suppliers.front()).values.count = NeedOf(sum.suppliers);
    return;
  }
  Light(kOther, sum.suppliers);
  SayNeedOf("supplies", sum.suppliers);
  const std::vector<int> beyond = CellsBeyond(premises_, sum.premises, sum.suppliers, truths_);
  SayOfOthers(beyond.empty() ? "clash.room" : "clash.fewCells", beyond).values.count =
      NeedOf(sum.premises) - NeedOf(sum.suppliers);
}

void Narrator::TellRelay(const Inference& sum) {
  const std::vector<int> before(sum.suppliers.begin(), sum.suppliers.end() - 1);
  const std::vector<int> last = {sum.suppliers.back()};
  Light(kOther, before);
  Sentence& passes = SayNeedOf("passes", before);
  passes.values.amount = passes.values.count;
  passes.values.count = NeedOf(sum.premises) - NeedOf(before);
  passes.values.others =
      NamesOf(premises_.CellsAt(CellsBeyond(premises_, sum.premises, before, truths_)));
  Light(kOther, last);
  SayNeedOf(sum.mines.empty() ? "shares" : "supplies", last);
  TellRest(sum);
}

void Narrator::TellSupply(const Inference& sum) {
  Light(kOther, sum.suppliers);
  const bool shares = sum.mines.empty() && PartsOf(sum.suppliers).size() == 1;
  SayNeedOf(shares ? "shares" : "supplies", sum.suppliers);
  TellCountedTwice(sum.premises);
  TellRest(sum);
}

void Narrator::TellCountedTwice(const std::vector<int>& side) {
  const std::vector<int> weights = WeightsOf(premises_, side, truths_);
  std::vector<int> twice;
  for (int cell = 0; cell < std::ssize(weights); ++cell) {
    if (weights[cell] > 1) twice.push_back(cell);
  }
  if (!twice.empty()) SayOfOthers("sum.twice", twice);
}

void Narrator::TellRest(const Inference& sum) {
  const std::vector<int>& satisfied = lit_[kOther].premises;
  // Zones can decide more cells than a number has.
  const bool is_long = std::max(sum.mines.size(), sum.safe.size()) > Patch::kMostNeighbours;
  if (sum.mines.empty() && (is_long || premises_.HasZone(satisfied))) {
    satisfied.size() == 1 ? Say("zone.spares", satisfied.front()) : Add({"clues.spares"});
    return Conclude(sum);
  }
  if (sum.mines.empty()) {
    sum.ApplyTo(truths_);
    Sentence& sentence =
        SayOfCells(satisfied.size() == 1 ? "number.spares" : "sum.spares", {}, sum.safe);
    sentence.values.count = static_cast<int>(sum.safe.size());
    if (satisfied.size() == 1) Name(satisfied.front(), sentence);
    return;
  }
  Inference{.mines = sum.mines}.ApplyTo(truths_);
  const bool counts = is_long || (premises_.all[sum.premises.front()].is_total() &&
                                  sum.form == Inference::Form::kSupply);
  SayOfCells(counts ? "total.rest" : "sum.rest", sum.mines, {}).values.count =
      static_cast<int>(sum.mines.size());
  if (is_long && !sum.safe.empty()) Add({"clues.spent"});
  if (counts) return Conclude(sum);
  if (sum.safe.empty()) return;
  sum.ApplyTo(truths_);
  SayOfCells("sum.spent", sum.mines, sum.safe).values.count = static_cast<int>(sum.safe.size());
}

void Narrator::TellLastMines(const Inference& sum) {
  const int left = NeedOf(sum.suppliers);
  if (sum.mines.empty()) {
    SayOfCells("total.last", {}, sum.safe).values.count = left;
  } else {
    SentenceValues& values = Say("total.short", sum.suppliers.front()).values;
    values.count = left;
    values.amount = NeedOf(sum.premises) - left;
    SayOfCells("total.shared", sum.mines, {}).values.count = static_cast<int>(sum.mines.size());
    if (!sum.safe.empty()) SayOfCells("total.spent", {}, sum.safe);
  }
  Conclude(sum);
}

void Narrator::TellDifference(const Inference& sum) {
  TellNeeds(kOther, sum.suppliers);
  // All that the second side has more often, though the sum may be after only some of it.
  const std::vector<int> first = WeightsOf(premises_, sum.premises, truths_);
  const std::vector<int> second = WeightsOf(premises_, sum.suppliers, truths_);
  std::vector<int> safe;
  for (int cell = 0; cell < std::ssize(truths_); ++cell) {
    if (second[cell] > first[cell]) safe.push_back(cell);
  }
  SayOfCells(safe.empty()        ? "sum.firstRemains"
             : sum.mines.empty() ? "sum.secondRemains"
                                 : "sum.bothRemain",
             sum.mines, safe);
  SayOfCells(sum.mines.empty() ? "sum.equal" : "sum.larger", sum.mines, safe).values.count =
      NeedOf(sum.premises) - NeedOf(sum.suppliers);
  Conclude(sum);
}

}  // namespace noguess

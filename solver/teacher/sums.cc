#include "noguess/solver/teacher/sums.h"

#include <algorithm>

#include "noguess/solver/teacher/effort.h"
#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

// Goes through the ways to give each premise a sign.
class SumSearch {
 public:
  // Gets each sum that has no mine to spare, with the two sides and the cells that its weights
  // give. `lacks` says that it has too few. Returns the least effort that has been found so far.
  using Visitor = std::function<int(Inference sum, bool lacks)>;

  SumSearch(const Premises& premises, const Truths& truths, const Truths& forced, Visitor visit)
      : premises_(premises),
        truths_(truths),
        forced_(forced),
        visit_(std::move(visit)),
        weights_(truths.size()),
        unsigned_numbers_(truths.size()),
        signs_(premises.all.size()) {
    for (const Premise& premise : premises.all) {
      cells_.push_back(premise.UnknownCells(truths));
      needs_.push_back(premise.NeedWith(truths));
    }
    PutNumbersInOrder();
    for (const int number : order_) {
      for (const int cell : cells_[number]) ++unsigned_numbers_[cell];
    }
  }

  void Run(SumLimits limits) {
    least_effort_ = limits.less_effort_than;
    if (!premises_.all.back().is_total()) return Choose(0, 0);
    for (const int sign : {-1, 1, 0}) {
      if (sign == 0 && limits.uses_total) return;
      choices_left_ = kMostChoices;
      signs_.back() = sign;
      std::ranges::fill(weights_, sign);
      if (std::ranges::all_of(cells_.back(), [&](int cell) { return CanFit(cell); })) Choose(0, 0);
    }
  }

 private:
  static constexpr int kMostChoices = 6000;
  // Nothing is forced there, so nothing else cuts the search short.
  static constexpr int kMostNumbersInSupposition = 4;

  // Each next number shares the most cells with those before it, so that a bad choice fails early.
  void PutNumbersInOrder() {
    std::vector<int> left;
    for (int premise = 0; premise < std::ssize(cells_); ++premise) {
      if (cells_[premise].empty() || premises_.all[premise].is_total()) continue;
      // Of numbers that say the same, a sum needs only one: that with the least to subtract.
      const auto twin = std::ranges::find_if(left, [&](int other) {
        return cells_[other] == cells_[premise] && needs_[other] == needs_[premise];
      });
      if (twin == left.end()) {
        left.push_back(premise);
      } else if (premises_.all[premise].shown < premises_.all[*twin].shown) {
        *twin = premise;
      }
    }
    std::vector<bool> reached(truths_.size());
    while (!left.empty()) {
      const auto next = std::ranges::max_element(left, {}, [&](int number) {
        return std::ranges::count_if(cells_[number], [&](int cell) { return reached[cell]; });
      });
      for (const int cell : cells_[*next]) reached[cell] = true;
      order_.push_back(*next);
      left.erase(next);
    }
  }

  bool CanFit(int cell) const {
    if (forced_.empty()) return true;
    const int weight = weights_[cell];
    const int play = unsigned_numbers_[cell];
    return (forced_[cell] == Truth::kSafe || weight + play >= 0) &&
           (forced_[cell] == Truth::kMine || weight - play <= 0);
  }

  void Choose(size_t place, int numbers) {
    if (kEffortOfSum + kEffortOfNumber * numbers >= least_effort_ || --choices_left_ < 0) return;
    if (forced_.empty() && numbers > kMostNumbersInSupposition) return;
    if (place == order_.size()) return Consider();
    const int number = order_[place];
    for (const int cell : cells_[number]) --unsigned_numbers_[cell];
    for (const int sign : {0, 1, -1}) {
      signs_[number] = sign;
      for (const int cell : cells_[number]) weights_[cell] += sign;
      if (std::ranges::all_of(cells_[number], [&](int cell) { return CanFit(cell); }))
        Choose(place + 1, numbers + sign * sign);
      for (const int cell : cells_[number]) weights_[cell] -= sign;
    }
    signs_[number] = 0;
    for (const int cell : cells_[number]) ++unsigned_numbers_[cell];
  }

  int SpareMines() const {
    int spare = 0;
    for (size_t premise = 0; premise < signs_.size(); ++premise)
      spare -= signs_[premise] * needs_[premise];
    for (size_t cell = 0; cell < truths_.size(); ++cell)
      spare += truths_[cell] == Truth::kUnknown ? std::max(weights_[cell], 0) : 0;
    return spare;
  }

  void Consider() {
    const int spare = SpareMines();
    if (spare > 0) return;
    // Numbers that say the same cancel out.
    if (spare == 0 && std::ranges::none_of(weights_, std::identity())) return;
    Inference sum{Inference::Kind::kSum};
    for (int premise = 0; premise < std::ssize(signs_); ++premise) {
      if (signs_[premise] != 0)
        (signs_[premise] > 0 ? sum.premises : sum.suppliers).push_back(premise);
    }
    for (int cell = 0; cell < std::ssize(truths_); ++cell) {
      if (truths_[cell] == Truth::kUnknown && weights_[cell] != 0)
        (weights_[cell] > 0 ? sum.mines : sum.safe).push_back(cell);
    }
    if (!sum.premises.empty() && !sum.suppliers.empty())
      least_effort_ = visit_(std::move(sum), spare < 0);
  }

  const Premises& premises_;
  const Truths& truths_;
  const Truths& forced_;
  Visitor visit_;
  // By premise: its unknown cells, and the mines among them.
  std::vector<std::vector<int>> cells_;
  std::vector<int> needs_;
  std::vector<int> order_;
  // By cell: its weight so far, and how many of its numbers have no sign yet.
  std::vector<int> weights_;
  std::vector<int> unsigned_numbers_;
  std::vector<int> signs_;
  int choices_left_ = kMostChoices;
  int least_effort_ = 0;
};

// The same sum with each of its suppliers as the last, where that spares a cell that counts twice.
void AddRelays(const Premises& premises, const Truths& truths, const Inference& sum,
               std::vector<Inference>& forms) {
  for (const int last : sum.suppliers) {
    Inference relay = sum;
    relay.form = Inference::Form::kRelay;
    std::erase(relay.suppliers, last);
    // One sentence must name them all.
    if (relay.suppliers.size() > 1 && premises.HasZone(relay.suppliers)) continue;
    const std::vector<int> beyond = CellsBeyond(premises, sum.premises, relay.suppliers, truths);
    const int passed_on =
        NeedOf(premises, sum.premises, truths) - NeedOf(premises, relay.suppliers, truths);
    relay.suppliers.push_back(last);
    std::erase_if(relay.safe, [&](int cell) {
      return !std::ranges::binary_search(premises.all[last].cells, cell);
    });
    if (beyond.size() <= kMostListed && passed_on < std::ssize(beyond) && !relay.safe.empty())
      forms.push_back(std::move(relay));
  }
}

// The ways to tell a sum, each with the cells that it then shows.
std::vector<Inference> FormsOf(const Premises& premises, const Truths& truths, Inference sum) {
  const auto has_total = [&](const std::vector<int>& side) {
    return premises.all[side.back()].is_total();
  };
  std::vector<Inference> forms;
  if (has_total(sum.suppliers) && sum.suppliers.size() == 1) {
    sum.form = Inference::Form::kLastMines;
    if (sum.mines.size() <= kMostListed) forms.push_back(std::move(sum));
    return forms;
  }
  const std::vector<int> first = WeightsOf(premises, sum.premises, truths);
  const std::vector<int> second = WeightsOf(premises, sum.suppliers, truths);
  bool is_supply =
      !has_total(sum.suppliers) && (!has_total(sum.premises) || sum.premises.size() == 1);
  for (size_t cell = 0; cell < truths.size(); ++cell)
    is_supply &= first[cell] <= 1 || (first[cell] == 2 && second[cell] == 2);
  if (is_supply) {
    // A cell that is safe only because it would count twice is left to a relay, or a later step.
    Inference supply = sum;
    std::erase_if(supply.safe, [&](int cell) { return first[cell] > 0; });
    if (supply.safe.size() < sum.safe.size() && std::ranges::max(first) == 1)
      AddRelays(premises, truths, sum, forms);
    if (supply.safe.size() <= kMostListed &&
        (supply.mines.size() <= kMostListed || has_total(sum.premises)))
      forms.push_back(std::move(supply));
  }
  sum.form = Inference::Form::kDifference;
  if (std::max(sum.mines.size(), sum.safe.size()) <= kMostListed) forms.push_back(std::move(sum));
  return forms;
}

}  // namespace

std::optional<Inference> FindSum(const Premises& premises, const Truths& truths,
                                 const Truths& forced,
                                 const std::function<int(const Inference&)>& effort_after,
                                 SumLimits limits) {
  Easiest<Inference> easiest(limits.less_effort_than);
  SumSearch(premises, truths, forced, [&](Inference sum, bool lacks) {
    if (lacks) return easiest.effort();
    for (Inference& form : FormsOf(premises, truths, std::move(sum))) {
      if (form.mines.empty() && form.safe.empty()) continue;
      int effort = EffortOf(premises, truths, form);
      if (effort < easiest.effort()) effort += effort_after(form);
      easiest.Offer(std::move(form), effort);
    }
    return easiest.effort();
  }).Run(limits);
  return easiest.Take();
}

std::optional<Inference> FindShortfall(const Premises& premises, const Truths& truths) {
  Easiest<Inference> easiest;
  const Truths nothing_forced;
  SumSearch(premises, truths, nothing_forced, [&](Inference sum, bool lacks) {
    const bool supplier_is_total = premises.all[sum.suppliers.back()].is_total();
    if (lacks && std::ranges::max(WeightsOf(premises, sum.premises, truths)) == 1 &&
        (supplier_is_total ? sum.suppliers.size() == 1 : sum.mines.size() <= kMostListed)) {
      Inference shortfall{
          .kind = Inference::Kind::kSum,
          .premises = std::move(sum.premises),
          .suppliers = std::move(sum.suppliers),
          .form = supplier_is_total ? Inference::Form::kLastMines : Inference::Form::kSupply};
      const int effort = EffortOf(premises, truths, shortfall);
      easiest.Offer(std::move(shortfall), effort);
    }
    return easiest.effort();
  }).Run({});
  return easiest.Take();
}

}  // namespace noguess

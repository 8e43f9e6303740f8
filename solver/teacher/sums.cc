#include "noguess/solver/teacher/sums.h"

#include <algorithm>
#include <limits>

#include "noguess/solver/teacher/wording.h"

namespace noguess {
namespace {

class SumSearch {
 public:
  SumSearch(const Premises& premises, const Truths& truths, const Truths& forced,
            const std::function<int(const Inference&)>& effort_after)
      : premises_(premises),
        truths_(truths),
        forced_(forced),
        effort_after_(effort_after),
        weights_(truths.size()),
        unsigned_numbers_(truths.size()),
        signs_(premises.all.size()) {
    for (const Premise& premise : premises.all) {
      cells_.push_back(premise.UnknownCells(truths));
      needs_.push_back(premise.NeedWith(truths));
      for (const int cell : cells_.back()) unsigned_numbers_[cell] += premise.is_total() ? 0 : 1;
    }
    PutNumbersInOrder();
  }

  std::optional<Inference> Run() {
    if (!premises_.all.back().is_total()) {
      Choose(0, 0);
      return std::move(best_);
    }
    for (const int sign : {-1, 1, 0}) {
      choices_left_ = kMostChoices;
      signs_.back() = sign;
      std::ranges::fill(weights_, sign);
      if (std::ranges::all_of(cells_.back(), [&](int cell) { return CanFit(cell); })) Choose(0, 0);
    }
    return std::move(best_);
  }

 private:
  static constexpr int kMostChoices = 6000;

  // Each next number shares the most cells with those before it, so that a bad choice fails early.
  void PutNumbersInOrder() {
    std::vector<int> left;
    for (int premise = 0; premise < std::ssize(cells_); ++premise) {
      if (!cells_[premise].empty() && !premises_.all[premise].is_total()) left.push_back(premise);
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
    if (kEffortOfNumber * numbers >= least_effort_ || --choices_left_ < 0) return;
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

  bool NeedsEveryPositiveCell() const {
    int spare = 0;
    for (size_t premise = 0; premise < signs_.size(); ++premise)
      spare -= signs_[premise] * needs_[premise];
    for (size_t cell = 0; cell < truths_.size(); ++cell)
      spare += truths_[cell] == Truth::kUnknown ? std::max(weights_[cell], 0) : 0;
    return spare == 0;
  }

  void Consider() {
    if (!NeedsEveryPositiveCell()) return;
    Inference sum{Inference::Kind::kSum};
    for (int premise = 0; premise < std::ssize(signs_); ++premise) {
      if (signs_[premise] != 0)
        (signs_[premise] > 0 ? sum.premises : sum.suppliers).push_back(premise);
    }
    for (int cell = 0; cell < std::ssize(truths_); ++cell) {
      if (truths_[cell] == Truth::kUnknown && weights_[cell] != 0)
        (weights_[cell] > 0 ? sum.mines : sum.safe).push_back(cell);
    }
    if ((sum.mines.empty() && sum.safe.empty()) || sum.premises.empty() || sum.suppliers.empty())
      return;
    // Only a sum that has the total alone on its side can be told without listing its cells.
    const bool total_is_alone = signs_.back() != 0 && premises_.all.back().is_total() &&
                                (signs_.back() > 0 ? sum.premises : sum.suppliers).size() == 1;
    const size_t listed = !total_is_alone     ? std::max(sum.mines.size(), sum.safe.size())
                          : signs_.back() > 0 ? sum.safe.size()
                                              : sum.mines.size();
    if (listed > kMostListed) return;
    int effort = EffortOfSum(premises_, truths_, sum);
    if (effort < least_effort_) effort += effort_after_(sum);
    if (effort >= least_effort_) return;
    least_effort_ = effort;
    best_ = std::move(sum);
  }

  const Premises& premises_;
  const Truths& truths_;
  const Truths& forced_;
  const std::function<int(const Inference&)>& effort_after_;
  // By premise: its unknown cells, and the mines among them.
  std::vector<std::vector<int>> cells_;
  std::vector<int> needs_;
  std::vector<int> order_;
  // By cell: its weight so far, and how many of its numbers have no sign yet.
  std::vector<int> weights_;
  std::vector<int> unsigned_numbers_;
  std::vector<int> signs_;
  int choices_left_ = kMostChoices;
  int least_effort_ = std::numeric_limits<int>::max();
  std::optional<Inference> best_;
};

}  // namespace

std::optional<Inference> FindSum(const Premises& premises, const Truths& truths,
                                 const Truths& forced,
                                 const std::function<int(const Inference&)>& effort_after) {
  return SumSearch(premises, truths, forced, effort_after).Run();
}

int EffortOfSum(const Premises& premises, const Truths& truths, const Inference& sum) {
  constexpr int kUsualSentences = 4;
  const std::vector<int> first = WeightsOf(premises, sum.premises, truths);
  const std::vector<int> second = WeightsOf(premises, sum.suppliers, truths);
  // A reader has to keep such cells in mind.
  int counted_twice = 0;
  for (size_t cell = 0; cell < truths.size(); ++cell)
    counted_twice += std::max(first[cell], second[cell]) > 1 ? 1 : 0;
  const int sentences = kUsualSentences + (HasPlainForm(premises, truths, sum) ? 0 : 4);
  return kEffortOfSentence * sentences +
         kEffortOfNumber *
             (static_cast<int>(sum.premises.size() + sum.suppliers.size()) + counted_twice);
}

bool HasPlainForm(const Premises& premises, const Truths& truths, const Inference& sum) {
  const auto has_total = [&](const std::vector<int>& side) {
    return premises.all[side.back()].is_total();
  };
  if (has_total(sum.premises)) return sum.premises.size() == 1;
  if (has_total(sum.suppliers)) return sum.suppliers.size() == 1;
  const std::vector<int> first = WeightsOf(premises, sum.premises, truths);
  const std::vector<int> second = WeightsOf(premises, sum.suppliers, truths);
  for (size_t cell = 0; cell < truths.size(); ++cell) {
    if (first[cell] > 0 && (second[cell] > 2 || first[cell] > std::max(second[cell], 1)))
      return false;
  }
  return true;
}

}  // namespace noguess

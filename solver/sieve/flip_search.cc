#include "noguess/solver/sieve/flip_search.h"

#include <cstdlib>
#include <span>

namespace noguess {
namespace {

// Past this many flips for one cell, counting is the cheaper way. It also bounds the recursion.
constexpr int kStepsPerCell = 200;
constexpr int kMostWrong = 12;

}  // namespace

FlipSearch::FlipSearch(Size size, bool first_only) : first_only_(first_only), interior_safe_(size) {
  spots_.resize(interior_safe_.slot_end());
  wrong_.resize(size_t{kStepsPerCell + 2} * (kMostWrong + 9));
  for (int bit = 0; bit < 9; ++bit) steps_[bit] = interior_safe_.SlotIn(0, bit);
}

FlipSearch::Result FlipSearch::ByNumbers(const CellSet& mines, const CellSet& decided,
                                         CellSet& proved) {
  const CellSet undecided = ~decided;
  const CellSet numbers = (Neighbourhood(undecided) & decided) - mines;
  const CellSet frontier = Neighbourhood(numbers) & undecided;
  numbers.ForEachSlot([&](Slot slot) {
    const Patch cells = undecided.PatchAt(slot);
    const Patch mined = mines.PatchAt(slot);
    spots_[slot] = {
        .free = {static_cast<uint16_t>(cells & ~mined), static_cast<uint16_t>(cells & mined)}};
  });
  for (std::vector<Slot>& cells : frontier_) cells.clear();
  frontier.ForEachSlot([&](Slot slot) {
    const uint8_t is_mine = mines.Contains(slot) ? 1 : 0;
    spots_[slot] = {.numbers = static_cast<uint16_t>(numbers.PatchAt(slot)), .is_mine = is_mine};
    frontier_[is_mine].push_back(slot);
  });
  const CellSet interior = undecided - frontier;
  interior_safe_ = interior - mines;
  least_gain_ = -interior_safe_.Count();
  most_gain_ = interior.Count() + least_gain_;
  use_total_ = false;
  wrong_first_ = wrong_end_ = wrong_.data();
  return TryEach(&Spot::flips_by_numbers, proved);
}

FlipSearch::Result FlipSearch::ByTotal(CellSet& proved) {
  use_total_ = true;
  // An interior without mines is safe, unless the frontier can spare one.
  if (most_gain_ == 0 && least_gain_ < 0) {
    most_gain_ = -1;
    steps_left_ = kStepsPerCell;
    const bool spares_a_mine = Repair();
    most_gain_ = 0;
    if (!spares_a_mine) {
      if (steps_left_ < 0) return Result::kGaveUp;
      proved |= interior_safe_;
      return Result::kProved;
    }
  }
  return TryEach(&Spot::flips_by_total, proved);
}

FlipSearch::Result FlipSearch::TryEach(bool Spot::*known_to_flip, CellSet& proved) {
  Result result = Result::kStuck;
  for (const Slot cell : frontier_[0]) {
    if (spots_[cell].*known_to_flip) continue;
    steps_left_ = kStepsPerCell;
    ToggleHeld(cell);
    if (TryFlip(cell)) {
      ToggleHeld(cell);
    } else if (steps_left_ < 0) {
      ToggleHeld(cell);
      if (result == Result::kStuck) result = Result::kGaveUp;
      if (use_total_) break;
    } else {
      proved.Insert(cell);
      result = Result::kProved;
      if (first_only_) break;
    }
  }
  return result;
}

void FlipSearch::ToggleHeld(Slot cell) {
  Spot& spot = spots_[cell];
  spot.held = !spot.held;
  for (Patch rest = spot.numbers; rest != 0; rest &= rest - 1) {
    const int bit = std::countr_zero(rest);
    spots_[cell + steps_[bit]].free[spot.is_mine] ^= 256 >> bit;
  }
}

bool FlipSearch::TryFlip(Slot cell) {
  Spot* const at = &spots_[cell];
  Spot& spot = *at;
  const int change = 1 - 2 * spot.is_mine;
  // The new list of wrong numbers goes after the old one: the newly wrong, then the still wrong.
  Slot* const old_first = wrong_first_;
  Slot* const old_end = wrong_end_;
  Slot* end = old_end;
  for (Patch rest = spot.numbers; rest != 0; rest &= rest - 1) {
    const int step = steps_[std::countr_zero(rest)];
    *end = cell + step;
    end += at[step].surplus == 0 ? 1 : 0;
    at[step].surplus = static_cast<int16_t>(at[step].surplus + change);
  }
  for (const Slot* number = old_first; number != old_end; ++number) {
    *end = *number;
    end += spots_[*number].surplus != 0 ? 1 : 0;
  }
  wrong_first_ = old_end;
  wrong_end_ = end;
  gain_ += change;
  if (end - old_end > kMostWrong) steps_left_ = -1;
  const bool repaired = Repair();
  gain_ -= change;
  wrong_first_ = old_first;
  wrong_end_ = old_end;
  for (Patch rest = spot.numbers; rest != 0; rest &= rest - 1) {
    Spot& number = at[steps_[std::countr_zero(rest)]];
    number.surplus = static_cast<int16_t>(number.surplus - change);
  }
  spot.flips_by_numbers |= repaired;
  spot.flips_by_total |= repaired && found_fits_total_;
  return repaired;
}

template <typename NextCell>
bool FlipSearch::TryAny(NextCell next_cell) {
  const size_t mark = held_.size();
  bool repaired = false;
  for (Slot cell = next_cell(); cell >= 0; cell = next_cell()) {
    ToggleHeld(cell);
    held_.push_back(cell);
    repaired = TryFlip(cell);
    if (repaired || steps_left_ < 0) break;
  }
  for (; held_.size() > mark; held_.pop_back()) ToggleHeld(held_.back());
  return repaired;
}

bool FlipSearch::Repair() {
  if (--steps_left_ < 0) return false;
  if (wrong_first_ == wrong_end_) return RepairTotal();
  // The wrong number with the least choice goes first. The low bits say which it is.
  constexpr int kSlotBits = 16;
  int tightest = 16 << kSlotBits;
  for (const Slot number : std::span(wrong_first_, wrong_end_)) {
    const Spot& spot = spots_[number];
    const int choice = CountIn(spot.free[spot.surplus > 0 ? 1 : 0]) - std::abs(spot.surplus);
    tightest = std::min(tightest, choice * (1 << kSlotBits) + number);
  }
  if (tightest < 0) return false;
  const Slot number = tightest & ((1 << kSlotBits) - 1);
  const Spot& spot = spots_[number];
  return TryAny([&] {
    const Patch options = spot.free[spot.surplus > 0 ? 1 : 0];
    return options == 0 ? -1 : number + steps_[std::countr_zero(options)];
  });
}

bool FlipSearch::RepairTotal() {
  found_fits_total_ = gain_ >= least_gain_ && gain_ <= most_gain_;
  if (found_fits_total_ || !use_total_) return true;
  const std::vector<Slot>& cells = frontier_[gain_ > most_gain_ ? 1 : 0];
  auto next = cells.begin();
  return TryAny([&] {
    while (next != cells.end() && spots_[*next].held) ++next;
    return next == cells.end() ? -1 : *next;
  });
}

}  // namespace noguess

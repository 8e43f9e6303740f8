#include "noguess/solver/sieve/flip_search.h"

#include <algorithm>
#include <utility>

#include "noguess/solver/board/sets_on_grids.h"
#include "noguess/solver/grid.h"

namespace noguess {
namespace {

// Past this many flips for one cell, counting is the cheaper way.
constexpr int kStepsPerCell = 600;
constexpr int kWordBits = 64;

}  // namespace

FlipSearch::FlipSearch(const Size& size)
    : all_(CellSet::All(size)),
      worth_trying_(all_),
      numbers_(size),
      cells_(size),
      number_at_slot_(all_.slot_end().index() + 2 * (all_.stride() + 1)),
      cell_at_slot_(number_at_slot_),
      may_overflow_(MostNeighbours(size) > 8) {}

FlipSearch::Result FlipSearch::ByNumbers(const CellSet& mines, Front& front, CellSet& proved,
                                         Wanted wanted) {
  auto& [numbers, cells, doubtful, interior] = front;
  doubtful &= worth_trying_;
  least_gain_ = -interior.safe;
  most_gain_ = interior.mines;
  use_total_ = total_may_prove_ = false;

  numbers_.Assign(numbers);
  cells_.Assign(cells);
  whole_frontier_loaded_ = Load(mines, doubtful);
  const auto search = [&] {
    return wanted == Wanted::kAll ? TryAll(proved) : TryEach(flips_by_numbers_, proved);
  };
  if (whole_frontier_loaded_) return search();
  Result result = Result::kStuck;
  for (const Slot first : numbers.Slots()) {
    if (!numbers.Contains(first)) continue;
    TakePart(first, numbers, cells);
    const Result of_part = Load(mines, doubtful) ? search() : Result::kGaveUp;
    if (of_part == Result::kGaveUp && wanted == Wanted::kAll) return of_part;
    result = std::max(result, of_part);
    total_may_prove_ |= (doubtful_ & ~flips_by_total_) != 0;
  }
  return result;
}

FlipSearch::Result FlipSearch::ByTotal(const CellSet& decided, CellSet& proved) {
  const bool interior_has_no_mine = most_gain_ == 0 && least_gain_ < 0;
  if (!whole_frontier_loaded_)
    return total_may_prove_ || interior_has_no_mine ? Result::kGaveUp : Result::kStuck;
  use_total_ = true;
  // Such an interior is safe, unless the frontier can spare a mine.
  if (interior_has_no_mine) {
    most_gain_ = -1;
    const Result result = Refute({});
    most_gain_ = 0;
    if (result == Result::kProved) {
      CellSet interior = ~decided;
      for (const Slot slot : cells_.all()) interior.Erase(slot);
      proved |= interior;
    }
    if (result != Result::kStuck) return result;
  }
  return TryEach(flips_by_total_, proved);
}

void FlipSearch::TakePart(Slot first, CellSet& numbers, CellSet& cells) {
  const auto take_around = [](Slot center, CellSet& set, SlotList& taken) {
    set.ForEachAround(center, [&](Slot slot) {
      taken.Add(slot);
      set.Erase(slot);
    });
  };
  numbers_.Clear();
  cells_.Clear();
  numbers_.Add(first);
  numbers.Erase(first);
  for (size_t number = 0, cell = 0; number < numbers_.size();) {
    while (number < numbers_.size()) take_around(numbers_[number++], cells, cells_);
    while (cell < cells_.size()) take_around(cells_[cell++], numbers, numbers_);
  }
}

template <typename Around>
void FlipSearch::Link(const CellSet& mines, const CellSet& doubtful, Around around) {
  const ptrdiff_t margin = all_.stride() + 1;
  Bits* const number_at = &number_at_slot_[margin];
  Bits* const cell_at = &cell_at_slot_[margin];
  Bits bit = 1;
  for (const Slot slot : numbers_.all()) number_at[slot.index()] = std::exchange(bit, bit << 1);
  bit = 1;
  Bits mined = 0;
  Bits to_try = 0;
  Bits* link = numbers_of_cell_.data();
  const uint64_t* const mine_words = mines.words();
  const uint64_t* const doubtful_words = doubtful.words();
  for (const Slot slot : cells_.all()) {
    const auto place = static_cast<unsigned>(slot.index());
    *link++ = around(number_at, slot);
    mined |= bit & AllIf(HasBit(mine_words[place / kWordBits], place % kWordBits));
    to_try |= bit & AllIf(HasBit(doubtful_words[place / kWordBits], place % kWordBits));
    cell_at[slot.index()] = std::exchange(bit, bit << 1);
  }
  mines_ = mined;
  doubtful_ = to_try;
  safe_ = (bit - 1) & ~mined;
  link = cells_of_number_.data();
  for (const Slot slot : numbers_.all()) {
    *link++ = around(cell_at, slot);
    number_at[slot.index()] = 0;
  }
  for (const Slot slot : cells_.all()) cell_at[slot.index()] = 0;
}

bool FlipSearch::Load(const CellSet& mines, const CellSet& doubtful) {
  if (numbers_.size() > kWordBits || cells_.size() > kWordBits) return false;
  if (all_.size().plain()) {
    Link(mines, doubtful, [row = ptrdiff_t{all_.stride()}](const Bits* board, Slot slot) {
      const Bits* const at = board + slot.index();
      return at[-row - 1] | at[-row] | at[-row + 1] | at[-1] | at[1] | at[row - 1] | at[row] |
             at[row + 1];
    });
  } else {
    if (!around_) around_ = SurroundingsOf(all_.size());
    Link(mines, doubtful, [&](const Bits* board, Slot slot) {
      Bits bits = 0;
      for (const Slot near : around_->SlotsOf(slot)) bits |= board[near.index()];
      return bits;
    });
  }
  flips_by_numbers_ = flips_by_total_ = 0;
  return true;
}

FlipSearch::Result FlipSearch::TryEach(Bits& known_to_flip, CellSet& proved) {
  Result result = Result::kStuck;
  for (Bits rest = doubtful_ & ~known_to_flip; rest != 0;
       rest = WithoutLowest(rest) & ~known_to_flip) {
    const int cell = LowestBit(rest);
    const Result of_cell = Refute(Flipped({}, cell));
    if (of_cell == Result::kStuck) continue;
    if (of_cell == Result::kProved) {
      proved.Insert(cells_[cell]);
      return Result::kProved;
    }
    result = Result::kGaveUp;
    if (use_total_) break;
  }
  return result;
}

FlipSearch::Result FlipSearch::TryAll(CellSet& proved) {
  Trial settled;
  for (Bits rest = safe_ | mines_; rest != 0; rest = WithoutLowest(rest) & ~flips_by_numbers_) {
    const int cell = LowestBit(rest);
    const Result of_cell = Refute(Flipped(settled, cell));
    if (of_cell == Result::kStuck) continue;
    if (of_cell == Result::kGaveUp) return of_cell;
    proved.Insert(cells_[cell]);
    settled.held |= OnlyLowest(rest);
  }
  return settled.held == 0 ? Result::kStuck : Result::kProved;
}

inline FlipSearch::Trial FlipSearch::Flipped(const Trial& trial, int cell) const {
  const Bits bit = Bits{1} << cell;
  // Each number beside the cell counts up, or down if the cell was a mine. A digit carries when it
  // was 1, and borrows when it was 0.
  const Bits borrow = AllIf((mines_ & bit) != 0);
  const int one_or_minus_one = static_cast<int>(borrow | 1);
  const auto [ones, twos, fours, eights] = trial.surplus;
  const Bits to_ones = numbers_of_cell_[static_cast<unsigned>(cell)];
  const Bits to_twos = to_ones & (ones ^ borrow);
  const Bits to_fours = to_twos & (twos ^ borrow);
  const Bits to_eights = to_fours & (fours ^ borrow);
  return {trial.held | bit,
          trial.flipped | bit,
          {ones ^ to_ones, twos ^ to_twos, fours ^ to_fours, eights ^ to_eights},
          trial.gain + one_or_minus_one};
}

// A number that lacks mines needs a safe cell to flip, and any other a mine.
inline FlipSearch::Bits FlipSearch::OptionsOf(const Trial& trial, int number) const {
  const bool lacks_mines = HasBit(trial.surplus[3], number);
  return cells_of_number_[static_cast<unsigned>(number)] & (mines_ ^ AllIf(lacks_mines)) &
         ~trial.held;
}

// No processor can predict this search, so a step branches only where a line of flips ends.
[[gnu::always_inline]] inline FlipSearch::Result FlipSearch::Refute(Trial trial) {
  Trial* untried = untried_.data();
  for (int steps = 0; steps < kStepsPerCell; ++steps) {
    const Bits wrong = trial.surplus[0] | trial.surplus[1] | trial.surplus[2] | trial.surplus[3];
    // With more than eight neighbours, a surplus could pass what its four digits hold.
    if (may_overflow_ &&
        (trial.surplus[3] & ~(trial.surplus[0] | trial.surplus[1] | trial.surplus[2])) != 0)
      return Result::kGaveUp;
    Bits options = 0;
    if (wrong != 0) {
      // Seldom are more than two wrong. One that has no choice goes first.
      const Bits first = OptionsOf(trial, LowestBit(wrong));
      const Bits last = OptionsOf(trial, HighestBit(wrong));
      options = Choose(MoreThanOne(first) | (last == 0), last, first);
    } else {
      const bool fits_total = trial.gain >= least_gain_ && trial.gain <= most_gain_;
      flips_by_numbers_ |= trial.flipped;
      flips_by_total_ |= Choose(fits_total, trial.flipped, 0);
      if (fits_total || !use_total_) return Result::kStuck;
      options = (trial.gain > most_gain_ ? mines_ : safe_) & ~trial.held;
    }
    if (options == 0) {
      if (untried == untried_.data()) return Result::kProved;
      trial = *--untried;
      continue;
    }
    trial.held |= OnlyLowest(options);
    *untried = trial;
    untried += MoreThanOne(options) ? 1 : 0;
    trial = Flipped(trial, LowestBit(options));
  }
  return Result::kGaveUp;
}

}  // namespace noguess

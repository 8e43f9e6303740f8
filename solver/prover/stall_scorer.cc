#include "noguess/solver/prover/stall_scorer.h"

#include <algorithm>
#include <span>

namespace noguess {
namespace {

// A small count for each of four numbers, a byte each, so that one operation works on them all.
using FourCounts = uint32_t;

// 1 for each number that has a bit in `numbers`.
constexpr FourCounts OneForEach(unsigned numbers) { return (numbers * 0x00204081) & 0x01010101; }

constexpr bool EachAtMost(FourCounts counts, FourCounts limits) {
  constexpr FourCounts kGuards = 0x80808080;
  return (((limits | kGuards) - counts) & kGuards) == kGuards;
}

// Goes through the ways to fill the regions of a few numbers, until none is left that could be
// certain.
class RegionFiller {
 public:
  void Add(unsigned numbers, int cells, bool may_be_certain) {
    always_empty_ |= static_cast<unsigned>(may_be_certain) << count_;
    regions_[count_++] = {OneForEach(numbers), cells};
    room_ += cells * OneForEach(numbers);
  }

  bool AnyIsCertain(std::span<const int> needs) {
    always_full_ = always_empty_;
    FourCounts missing = 0;
    for (size_t number = 0; number < needs.size(); ++number) missing |= needs[number] << 8 * number;
    Fill(0, missing, room_, 0, 0);
    return (always_empty_ | always_full_) != 0;
  }

 private:
  struct Region {
    FourCounts numbers;
    int cells;
  };

  void Fill(int index, FourCounts missing, FourCounts room, unsigned empty, unsigned full) {
    if (index == count_) {
      always_empty_ &= empty;
      always_full_ &= full;
      return;
    }
    const Region region = regions_[index];
    room -= region.cells * region.numbers;
    for (int mines = 0;; ++mines, missing -= region.numbers) {
      if (EachAtMost(missing, room)) {
        Fill(index + 1, missing, room, empty | static_cast<unsigned>(mines == 0) << index,
             full | static_cast<unsigned>(mines == region.cells) << index);
      }
      if (mines == region.cells || !EachAtMost(region.numbers, missing) ||
          (always_empty_ | always_full_) == 0)
        return;
    }
  }

  std::array<Region, 15> regions_{};
  int count_ = 0;
  FourCounts room_ = 0;
  unsigned always_empty_ = 0;
  unsigned always_full_ = 0;
};

}  // namespace

StallScorer::StallScorer(Size size)
    : mines_(size), index_at_slot_(mines_.slot_end(), -1), region_at_slot_(mines_.slot_end()) {}

int StallScorer::DeepCost(Level level, const Position& position, const CellSet& before,
                          const CellSet& found, const CellSet& mines) {
  live_ = LiveNumbers(position, before);
  if (level == Level::kCount) return CountCost(live_.Count(), found.Count());
  position_ = &position;
  undecided_ = &before;
  found_ = &found;
  mines_ = mines - before;
  return StallCost(FewestNumbers(Neighbourhood(found) & live_), found.Count());
}

// Each connected group that has one of the `beside_found` is tried once.
int StallScorer::FewestNumbers(const CellSet& beside_found) {
  beside_found.ForEachSlot([&](Slot slot) { IndexOf(slot); });
  const auto seeds = static_cast<int>(numbers_.size());
  const auto any_group_decides = [&](int size) {
    bool decides = false;
    for (int seed = 0; seed < seeds && !decides; ++seed) {
      offers_.assign(1, seed);
      numbers_[seed].offered = true;
      decides = Grow(size, 0);
    }
    for (int seed = 0; seed < seeds; ++seed) numbers_[seed].offered = false;
    return decides;
  };
  int fewest = 3;
  while (fewest <= kMostTried && !any_group_decides(fewest)) ++fewest;
  for (const Number& number : numbers_) index_at_slot_[number.slot] = -1;
  numbers_.clear();
  cells_.clear();
  neighbours_.clear();
  return fewest;
}

int StallScorer::IndexOf(Slot slot) {
  int& index = index_at_slot_[slot];
  if (index < 0) {
    index = static_cast<int>(numbers_.size());
    const auto first = static_cast<int>(cells_.size());
    undecided_->ForEachAround(slot, [&](Slot cell) { cells_.push_back(cell); });
    numbers_.push_back({slot, position_->NumberAt(slot) - mines_.CountAt(slot), first,
                        static_cast<int>(cells_.size())});
  }
  return index;
}

void StallScorer::FindNeighbours(int number) {
  const auto first = static_cast<int>(neighbours_.size());
  // By index, as both lists grow.
  for (int cell = numbers_[number].first_cell; cell < numbers_[number].end_cell; ++cell) {
    live_.ForEachAround(cells_[cell], [&](Slot slot) {
      const int other = IndexOf(slot);
      if (std::find(neighbours_.begin() + first, neighbours_.end(), other) == neighbours_.end())
        neighbours_.push_back(other);
    });
  }
  numbers_[number].first_neighbour = first;
  numbers_[number].end_neighbour = static_cast<int>(neighbours_.size());
}

void StallScorer::Offer(int number) {
  if (numbers_[number].first_neighbour < 0) FindNeighbours(number);
  for (int i = numbers_[number].first_neighbour; i < numbers_[number].end_neighbour; ++i) {
    if (!std::exchange(numbers_[neighbours_[i]].offered, true)) offers_.push_back(neighbours_[i]);
  }
}

bool StallScorer::Grow(int more, size_t first_offer) {
  const size_t end = offers_.size();
  bool decides = false;
  for (size_t offer = first_offer; offer < end && !decides; ++offer) {
    const int number = offers_[offer];
    needs_[size_] = numbers_[number].need;
    Toggle(number, size_++);
    if (more > 1) Offer(number);
    decides = more > 1 ? Grow(more - 1, offer + 1) : GroupDecides();
    for (; offers_.size() > end; offers_.pop_back()) numbers_[offers_.back()].offered = false;
    Toggle(number, --size_);
  }
  return decides;
}

void StallScorer::Toggle(int number, int place) {
  const Number& own = numbers_[number];
  for (const Slot slot : std::span(cells_).subspan(own.first_cell, own.end_cell - own.first_cell)) {
    const int unfound = found_->Contains(slot) ? 0 : 1;
    uint8_t& region = region_at_slot_[slot];
    --cells_in_[region];
    unfound_in_[region] -= unfound;
    region ^= 1 << place;
    ++cells_in_[region];
    unfound_in_[region] += unfound;
  }
}

// What a few numbers decide, all do. So only a region of cells that were found can be certain.
bool StallScorer::GroupDecides() {
  RegionFiller filler;
  bool any_may_be_certain = false;
  for (int region = 1; region < 1 << size_; ++region) {
    if (cells_in_[region] == 0) continue;
    filler.Add(region, cells_in_[region], unfound_in_[region] == 0);
    any_may_be_certain |= unfound_in_[region] == 0;
  }
  return any_may_be_certain && filler.AnyIsCertain(std::span(needs_).first(size_));
}

}  // namespace noguess

#include "noguess/solver/prover/frontier.h"

#include <algorithm>
#include <cmath>

namespace noguess {
namespace {

// A walk that is wider than this has met a frontier shaped like a net, not like a line.
constexpr int kWideWalk = 7;

}  // namespace

Frontier::Frontier(Size size) : board_(size), cell_at_slot_(board_.slot_end(), -1) {}

void Frontier::Lists::Settle() {
  int taken = 0;
  for (Span& span : spans_) {
    const int room = span.end;
    span = {taken, taken};
    taken += room;
  }
  if (std::ssize(values_) < taken) values_.resize(taken);
}

void Frontier::Arrange(std::span<const Clue> clues) {
  ListCells(clues);
  FormGroups(clues);
  order_.clear();
  part_ends_.clear();
  placed_.assign(groups_.size(), 0);
  unplaced_of_clue_.clear();
  for (int clue = 0; clue < std::ssize(clues); ++clue)
    unplaced_of_clue_.push_back(groups_of_clue_.SizeOf(clue));
  for (int clue = 0; clue < std::ssize(clues); ++clue) {
    if (unplaced_of_clue_[clue] == 0) continue;
    const size_t first = order_.size();
    if (WalkPart(clue) > kWideWalk) SweepIfNarrower(std::span(order_).subspan(first));
    part_ends_.push_back(group_count());
  }
}

void Frontier::ListCells(std::span<const Clue> clues) {
  cells_.clear();
  clues_of_cell_.Clear();
  for (const Clue& clue : clues) {
    for (const Slot slot : clue.cells) {
      if (cell_at_slot_[slot] < 0) {
        cell_at_slot_[slot] = cell_count();
        cells_.push_back(slot);
        clues_of_cell_.Append(0);
      }
      clues_of_cell_.Widen(cell_at_slot_[slot]);
    }
  }
  clues_of_cell_.Settle();
  for (int clue = 0; clue < std::ssize(clues); ++clue) {
    for (const Slot slot : clues[clue].cells) clues_of_cell_.Add(cell_at_slot_[slot], clue);
  }
  for (const Slot slot : cells_) cell_at_slot_[slot] = -1;
}

void Frontier::FormGroups(std::span<const Clue> clues) {
  groups_.clear();
  groups_of_clue_.Clear();
  for (const Clue& clue : clues) groups_of_clue_.Append(clue.size());
  groups_of_clue_.Settle();
  for (int cell = 0; cell < cell_count(); ++cell) {
    const std::span<const int> own = clues_of_cell_[cell];
    const std::span<const int> nearby = groups_of_clue_[own.front()];
    const auto twin = std::ranges::find_if(nearby, [&](int group) {
      return groups_[group].size < Group::kMostCells &&
             std::ranges::equal(groups_[group].clues, own);
    });
    if (twin == nearby.end()) {
      for (const int clue : own) groups_of_clue_.Add(clue, static_cast<int>(groups_.size()));
      groups_.push_back({own});
    }
    Group& group = twin == nearby.end() ? groups_.back() : groups_[*twin];
    group.slots[group.size++] = cells_[cell];
  }
}

int Frontier::WalkPart(int first_clue) {
  size_t widest = 0;
  half_done_.assign(1, first_clue);
  while (!half_done_.empty()) {
    // Finish the clue that is nearest to done; among equals, the one met last.
    const int next = *std::min_element(half_done_.rbegin(), half_done_.rend(), [&](int a, int b) {
      return unplaced_of_clue_[a] < unplaced_of_clue_[b];
    });
    for (const int group : groups_of_clue_[next]) {
      if (placed_[group] != 0) continue;
      placed_[group] = 1;
      order_.push_back(group);
      for (const int clue : groups_[group].clues) {
        if (unplaced_of_clue_[clue]-- == groups_of_clue_.SizeOf(clue) && clue != first_clue)
          half_done_.push_back(clue);
      }
    }
    std::erase_if(half_done_, [&](int clue) { return unplaced_of_clue_[clue] == 0; });
    widest = std::max(widest, half_done_.size());
  }
  return static_cast<int>(widest);
}

void Frontier::SweepIfNarrower(std::span<int> part) {
  for (const bool by_columns : {false, true}) {
    const auto place = [&](int group) {
      const Cell cell = board_.CellAt(groups_[group].slots[0]);
      return by_columns ? std::pair(cell.x, cell.y) : std::pair(cell.y, cell.x);
    };
    std::vector<int> sweep(part.begin(), part.end());
    std::sort(sweep.begin(), sweep.end(), [&](int a, int b) { return place(a) < place(b); });
    if (CostOf(sweep) < CostOf(part)) std::copy(sweep.begin(), sweep.end(), part.begin());
  }
}

// A guess at the states that an order needs: each half-done clue doubles them.
double Frontier::CostOf(std::span<const int> order) {
  double cost = 0;
  int width = 0;
  for (const int group : order) {
    for (const int clue : groups_[group].clues) {
      int& unplaced = unplaced_of_clue_[clue];
      if (unplaced == 0) {
        unplaced = groups_of_clue_.SizeOf(clue);
        ++width;
      }
      if (--unplaced == 0) --width;
    }
    cost += std::ldexp(1.0, std::min(width, 900));
  }
  return cost;
}

}  // namespace noguess

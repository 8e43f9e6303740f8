#include "noguess/solver/prover/frontier.h"

#include <algorithm>
#include <cmath>

namespace noguess {
namespace {

// A walk that is wider than this has met a frontier shaped like a net, not like a line.
constexpr int kWideWalk = 7;

}  // namespace

Frontier::Frontier(Size size) : shape_(size), cell_at_slot_(shape_.slot_end(), -1) {}

void Frontier::Arrange(std::span<const Clue> clues) {
  FormGroups(clues);
  order_.clear();
  part_ends_.clear();
  placed_.assign(groups_.size(), 0);
  unplaced_of_clue_.clear();
  for (const UpToTwelve<int>& groups : groups_of_clue_) unplaced_of_clue_.push_back(groups.size());
  for (int clue = 0; clue < std::ssize(clues); ++clue) {
    if (unplaced_of_clue_[clue] == 0) continue;
    const size_t first = order_.size();
    if (WalkPart(clue) > kWideWalk) SweepIfNarrower(std::span(order_).subspan(first));
    part_ends_.push_back(group_count());
  }
}

void Frontier::FormGroups(std::span<const Clue> clues) {
  cells_.clear();
  for (int clue = 0; clue < std::ssize(clues); ++clue) {
    for (const Offset offset : clues[clue].cells) {
      const Slot slot = shape_.SlotAt(clues[clue].slot, offset);
      if (cell_at_slot_[slot] < 0) {
        cell_at_slot_[slot] = cell_count();
        cells_.push_back({slot, {}});
      }
      cells_[cell_at_slot_[slot]].clues.push_back(clue);
    }
  }
  groups_.clear();
  groups_of_clue_.assign(clues.size(), {});
  for (const FrontierCell& cell : cells_) {
    cell_at_slot_[cell.slot] = -1;
    const UpToTwelve<int>& nearby = groups_of_clue_[cell.clues.front()];
    const int* twin = std::find_if(nearby.begin(), nearby.end(), [&](int group) {
      return groups_[group].clues == cell.clues && groups_[group].cells.size() < Group::kMostCells;
    });
    if (twin != nearby.end()) {
      groups_[*twin].cells.push_back(cell.slot);
      continue;
    }
    for (const int clue : cell.clues)
      groups_of_clue_[clue].push_back(static_cast<int>(groups_.size()));
    groups_.push_back({{}, cell.clues});
    groups_.back().cells.push_back(cell.slot);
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
        if (unplaced_of_clue_[clue]-- == groups_of_clue_[clue].size() && clue != first_clue)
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
      const Cell cell = shape_.CellAt(groups_[group].cells.front());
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
        unplaced = groups_of_clue_[clue].size();
        ++width;
      }
      if (--unplaced == 0) --width;
    }
    cost += std::ldexp(1.0, std::min(width, 900));
  }
  return cost;
}

}  // namespace noguess

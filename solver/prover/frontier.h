#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "noguess/solver/prover/clue.h"

namespace noguess {

// Up to twelve values without an allocation: a cell has no more neighbours.
template <typename T>
class UpToTwelve {
 public:
  void push_back(T value) {
    assert(size_ < Patch::kMostNeighbours);
    values_[size_++] = value;
  }
  int size() const { return size_; }
  T front() const { return values_[0]; }
  const T* begin() const { return values_.data(); }
  const T* end() const { return values_.data() + size_; }
  friend bool operator==(const UpToTwelve&, const UpToTwelve&) = default;

 private:
  int size_ = 0;
  std::array<T, Patch::kMostNeighbours> values_{};
};

// Undecided cells that touch the same clues, and so are interchangeable.
struct Group {
  // Any more form a second group.
  static constexpr int kMostCells = 8;

  UpToTwelve<Slot> cells;
  UpToTwelve<int> clues;
};

// The cells that some clues touch, grouped, split into independent parts, and put in an order
// that keeps few clues half-done at any point.
class Frontier {
 public:
  explicit Frontier(Size size);

  // Every clue must touch a cell.
  void Arrange(std::span<const Clue> clues);

  int cell_count() const { return static_cast<int>(cells_.size()); }
  int group_count() const { return static_cast<int>(order_.size()); }
  // Groups in order, part after part.
  const Group& group(int rank) const { return groups_[order_[rank]]; }
  // The rank after each part's last group.
  const std::vector<int>& part_ends() const { return part_ends_; }

 private:
  struct FrontierCell {
    Slot slot;
    UpToTwelve<int> clues;
  };

  void FormGroups(std::span<const Clue> clues);
  // Appends the part of `first_clue` to the order, and returns the most clues half-done at once.
  int WalkPart(int first_clue);
  void SweepIfNarrower(std::span<int> part);
  double CostOf(std::span<const int> order);

  CellSet shape_;
  BySlot<int> cell_at_slot_;
  std::vector<FrontierCell> cells_;
  std::vector<Group> groups_;
  std::vector<UpToTwelve<int>> groups_of_clue_;
  std::vector<int> unplaced_of_clue_;
  std::vector<uint8_t> placed_;
  std::vector<int> half_done_;
  std::vector<int> order_;
  std::vector<int> part_ends_;
};

}  // namespace noguess

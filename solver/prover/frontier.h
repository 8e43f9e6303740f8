#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "noguess/solver/prover/clue.h"

namespace noguess {

// Undecided cells that touch the same clues, and so are interchangeable.
struct Group {
  // Any more form a second group.
  static constexpr int kMostCells = 8;

  std::span<const Slot> cells() const { return {slots.data(), static_cast<size_t>(size)}; }

  // Their places among the frontier's clues.
  std::span<const int> clues;
  int size = 0;
  std::array<Slot, kMostCells> slots;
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
  // Lists of numbers, end to end in one buffer. Each is given its room before any is filled.
  class Lists {
   public:
    void Clear() { spans_.clear(); }
    void Append(int room) { spans_.push_back({0, room}); }
    void Widen(int list) { ++spans_[list].end; }
    // Shares the buffer out, and leaves each list empty.
    void Settle();
    void Add(int list, int value) { values_[spans_[list].end++] = value; }

    int SizeOf(int list) const { return spans_[list].end - spans_[list].first; }
    std::span<const int> operator[](int list) const {
      return {values_.data() + spans_[list].first, values_.data() + spans_[list].end};
    }

   private:
    struct Span {
      int first;
      int end;
    };

    std::vector<Span> spans_;
    std::vector<int> values_;
  };

  void ListCells(std::span<const Clue> clues);
  void FormGroups(std::span<const Clue> clues);
  // Appends the part of `first_clue` to the order, and returns the most clues half-done at once.
  int WalkPart(int first_clue);
  void SweepIfNarrower(std::span<int> part);
  double CostOf(std::span<const int> order);

  // Empty; it says where a slot lies.
  CellSet board_;
  BySlot<int> cell_at_slot_;
  std::vector<Slot> cells_;
  Lists clues_of_cell_;
  std::vector<Group> groups_;
  Lists groups_of_clue_;
  std::vector<int> unplaced_of_clue_;
  std::vector<uint8_t> placed_;
  std::vector<int> half_done_;
  std::vector<int> order_;
  std::vector<int> part_ends_;
};

}  // namespace noguess

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "noguess/solver/cell_set.h"
#include "noguess/solver/sieve/sieve_kernels.h"
#include "noguess/solver/sieve/wanted.h"

namespace noguess {

// The sieve's last two levels. A safe cell is provable exactly when no other layout shows the same
// numbers with a mine there, so this flips the cell in the true layout and tries to put right the
// numbers that go wrong by flipping more.
//
// It looks at up to 64 numbers and 64 cells at once, so that each set of them is one word.
class FlipSearch {
 public:
  enum class Result : uint8_t { kStuck, kGaveUp, kProved };

  // The numbers that may be used, and the undecided cells.
  struct Front {
    CellSet numbers;
    // Those that the numbers touch.
    CellSet cells;
    // Safe ones among them. If none of these can be proven, no other safe one can.
    CellSet doubtful;
    Interior interior;
  };

  explicit FlipSearch(const Size& size);

  // Spares ByNumbers the search for all but `cells`, as it is known that no other follows.
  void TryOnly(const CellSet& cells) { worth_trying_ = cells; }
  // Adds to `proved` cells that follow from the numbers. It may empty the sets of `front`.
  // With `kAll` it adds the mines too, and gives up if it does so on any cell.
  Result ByNumbers(const CellSet& mines, Front& front, CellSet& proved,
                   Wanted wanted = Wanted::kSome);
  // After ByNumbers was stuck: some safe cells that follow with the mine total.
  Result ByTotal(const CellSet& decided, CellSet& proved);

 private:
  using Bits = uint64_t;

  // It has room for a whole board, so that adding to it takes no test.
  class SlotList {
   public:
    explicit SlotList(Size size) : slots_(size.area()) {}

    size_t size() const { return size_; }
    Slot operator[](size_t place) const { return slots_[place]; }
    std::span<const Slot> all() const { return {slots_.data(), size_}; }
    void Clear() { size_ = 0; }
    void Add(Slot slot) { slots_[size_++] = slot; }
    void Assign(const CellSet& set) {
      Slot* end = slots_.data();
      set.ForEachSlot([&](Slot slot) { *end++ = slot; });
      size_ = end - slots_.data();
    }

   private:
    std::vector<Slot> slots_;
    size_t size_ = 0;
  };

  struct Trial {
    // Cells that may not flip any more, and those that have.
    Bits held = 0;
    Bits flipped = 0;
    // Each number's surplus of mines, as four binary digits in two's complement.
    std::array<Bits, 4> surplus{};
    // Mines gained in all.
    int gain = 0;
  };

  // Gives each number and cell of the part a bit. False if they are too many.
  bool Load(const CellSet& mines, const CellSet& doubtful);
  template <typename Around>
  void Link(const CellSet& mines, const CellSet& doubtful, Around around);
  // Takes out of `numbers` and `cells` the part that is connected to the number `first`.
  void TakePart(Slot first, CellSet& numbers, CellSet& cells);
  Result TryEach(Bits& known_to_flip, CellSet& proved);
  Result TryAll(CellSet& proved);
  Trial Flipped(const Trial& trial, int cell) const;
  // The cells whose flip would bring a wrong number nearer to right.
  Bits OptionsOf(const Trial& trial, int number) const;
  // Stuck if more flips can make every number right again, and the total if that is in use.
  Result Refute(Trial trial);

  CellSet all_;
  CellSet worth_trying_;
  // The part of the frontier that is in hand.
  SlotList numbers_;
  SlotList cells_;
  // Zero but while linking. Each begins a row and a cell before the board, and ends as far after.
  std::vector<Bits> number_at_slot_;
  std::vector<Bits> cell_at_slot_;
  // Made when a board that is not plain first needs it.
  std::optional<Surroundings> around_;
  bool may_overflow_;
  std::array<Bits, 64> numbers_of_cell_{};
  std::array<Bits, 64> cells_of_number_{};
  // Where the search goes on if its line of flips fails. Each holds one more cell than the last.
  std::array<Trial, 65> untried_{};
  Bits safe_ = 0;
  Bits mines_ = 0;
  Bits doubtful_ = 0;
  // Cells that have been seen to flip, and those of them that did so within the total.
  Bits flips_by_numbers_ = 0;
  Bits flips_by_total_ = 0;
  bool whole_frontier_loaded_ = false;
  bool total_may_prove_ = false;
  bool use_total_ = false;
  // The gains that the interior can make up for.
  int least_gain_ = 0;
  int most_gain_ = 0;
};

}  // namespace noguess

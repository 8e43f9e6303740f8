#pragma once

#include <functional>
#include <span>
#include <vector>

#include "noguess/solver/level.h"
#include "noguess/solver/prover/tally.h"

namespace noguess {

// Complete logic over any choice of a position's numbers. It keeps its buffers between calls, so
// each thread needs its own. Every call returns whether any layout fits; if none does, the facts
// mean nothing.
class Reasoner {
 public:
  explicit Reasoner(Size size) : diagram_(size) {}

  // Adds to `facts` all that follows from them and `numbers`.
  absl::StatusOr<bool> ApplyNumbers(const Position& position, std::span<const Slot> numbers,
                                    Facts& facts, const Deadline& deadline);
  // After an ApplyNumbers that fitted: adds what follows once the mine total is used too.
  absl::StatusOr<bool> ApplyTotal(Facts& facts, const Deadline& deadline);
  // The first for Level::kChain, and both for Level::kCount.
  absl::StatusOr<bool> Apply(Level level, const Position& position, std::span<const Slot> numbers,
                             Facts& facts, const Deadline& deadline);

  // What the last ApplyNumbers left to count, once single numbers had had their say.
  const Diagram& diagram() const { return diagram_; }
  Remainder remainder() const { return remainder_; }
  CellSet Interior() const;

 private:
  absl::StatusOr<bool> ApplySingles(const Position& position, Facts& facts,
                                    const Deadline& deadline);
  void Record(int rank, uint32_t possible, Facts& facts) const;

  Diagram diagram_;
  std::vector<Clue> clues_;
  CellSet undecided_;
  Remainder remainder_;
};

// Drops numbers while `suffices` stays true, until none can go. It must hold for all of `numbers`,
// and for every superset of a set that it holds for. Later numbers are dropped first.
absl::StatusOr<std::vector<Slot>> ShrinkToMinimal(
    std::vector<Slot> numbers,
    const std::function<absl::StatusOr<bool>(std::span<const Slot>)>& suffices);

}  // namespace noguess

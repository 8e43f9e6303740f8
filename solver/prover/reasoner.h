#pragma once

#include <functional>
#include <span>
#include <vector>

#include "noguess/solver/level.h"
#include "noguess/solver/prover/tally.h"

namespace noguess {

// Complete logic over any choice of a player's clues. It keeps its buffers between calls, so
// each thread needs its own. Every call returns whether any layout fits; if none does, the facts
// mean nothing.
class Reasoner {
 public:
  explicit Reasoner(Size size) : diagram_(size) {}

  // Adds to `facts` all that follows from them and the clues `ids`.
  absl::StatusOr<bool> ApplyClues(const Clues& clues, std::span<const ClueId> ids, Facts& facts,
                                  const Deadline& deadline,
                                  size_t most_edges = Diagram::kMostEdges);
  // After an ApplyClues that fitted: adds what follows once the mine total is used too.
  absl::StatusOr<bool> ApplyTotal(Facts& facts, const Deadline& deadline);
  // The first for Level::kChain, and both for Level::kCount. With many zones it may come to the
  // same by a LayoutSearch, and then leaves no diagram. If it `is_brief`, it there stops after a
  // moment with what sums show.
  absl::StatusOr<bool> Apply(Level level, const Clues& clues, std::span<const ClueId> ids,
                             Facts& facts, const Deadline& deadline, bool is_brief = false);
  // Adds only what single clues and sums show, which is quick with any zones.
  absl::StatusOr<bool> ApplySums(Level level, const Clues& clues, std::span<const ClueId> ids,
                                 Facts& facts, const Deadline& deadline);

  // What the last ApplyClues left to count, once single clues had had their say.
  const Diagram& diagram() const { return diagram_; }
  Remainder remainder() const { return remainder_; }
  CellSet Interior() const;

 private:
  absl::StatusOr<bool> ApplyByDiagram(Level level, const Clues& clues, std::span<const ClueId> ids,
                                      Facts& facts, const Deadline& deadline, size_t most_edges);
  // Returns whether `clue` can be met. If it decides its cells, it is left with none.
  bool ApplySingle(Clue& clue, Facts& facts);
  absl::StatusOr<bool> ApplySingles(const Clues& clues, std::span<const ClueId> ids, Facts& facts,
                                    const Deadline& deadline);
  void Record(int rank, uint32_t possible, Facts& facts) const;

  Diagram diagram_;
  // Those that still say something.
  std::vector<Clue> live_;
  CellSet undecided_;
  bool has_decided_ = false;
  Remainder remainder_;
};

// Drops clues while `suffices` stays true, until none can go. It must hold for all of `ids`,
// and for every superset of a set that it holds for. Later clues are dropped first.
absl::StatusOr<std::vector<ClueId>> ShrinkToMinimal(
    std::vector<ClueId> ids,
    const std::function<absl::StatusOr<bool>(std::span<const ClueId>)>& suffices);

}  // namespace noguess

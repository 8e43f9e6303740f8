#pragma once

#include <optional>
#include <vector>

#include "noguess/solver/prover/deep_rules.h"
#include "noguess/solver/sieve/clue_sieve.h"

namespace noguess {

// Plays a Draft from stall to stall, with a ClueSieve. It serves one size; each thread needs its
// own.
class ClueTracer {
 public:
  enum class Logic : uint8_t {
    // The levels as they are defined, and as the prover has them.
    kComplete,
    // Only sums, and those with the total only where no chain of any length decides a cell. With
    // zones, or with no deep stall, a game that it wins has the same stalls by both.
    kSums,
  };

  explicit ClueTracer(const Size& size) : sieve_(size), deep_rules_(size), found_(size) {}

  // It stands where the last trace ended.
  ClueSieve& sieve() { return sieve_; }
  const ClueSieve& sieve() const { return sieve_; }
  // With no given cells, as a draft does not tell those from a start.
  ExtraClues ExtraCluesOf(const Draft& draft) const;

  // Nothing if the rules up to `highest` do not win. It adds to `stalls`, if those are given.
  absl::StatusOr<std::optional<Level>> Trace(const Draft& draft, Level highest, Logic logic,
                                             const Deadline& deadline,
                                             std::vector<ScoredStall>* stalls = nullptr);
  // One round of that, where the sieve stands on `draft`. Its cost is 0 if every mine is proven.
  // `see` gets each of its sums.
  absl::StatusOr<std::optional<ScoredStall>> FindStall(const Draft& draft, Level highest,
                                                       Logic logic, const Deadline& deadline,
                                                       const ClueSieve::Visitor& see = nullptr);
  // What that decides.
  const CellSet& found() const { return found_; }
  // After a trace that did not win: whether it would not with any fewer clues either.
  bool is_stuck() const { return is_stuck_; }

 private:
  absl::StatusOr<std::optional<int>> AskDeepRules(const Draft& draft, Level level, CellSet& found,
                                                  const Deadline& deadline);

  ClueSieve sieve_;
  DeepRules deep_rules_;
  CellSet found_;
  bool is_stuck_ = false;
};

}  // namespace noguess

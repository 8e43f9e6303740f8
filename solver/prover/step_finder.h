#pragma once

#include <deque>
#include <optional>

#include "noguess/solver/prover/patch_clue.h"
#include "noguess/solver/prover/reasoner.h"
#include "noguess/solver/prover/sum_finder.h"
#include "noguess/solver/step.h"

namespace noguess {

// Finds deductions one at a time, the easiest first, and remembers the mines that they prove.
class StepFinder {
 public:
  // Some layout must fit the clues. What they refer to must outlive the finder.
  explicit StepFinder(const Clues& clues);

  // A step of the lowest level, with all that its clues decide. Nothing once no covered cell can be
  // proven safe. Before the next call, the step's safe cells must be open in the position.
  absl::StatusOr<std::optional<Step>> Next(const Deadline& deadline);
  // In the place of Next: a step of the level chain or count that decides `cell`, which the
  // position must prove. It opens nothing, and takes as known only mines that are proven without
  // `cell`.
  absl::StatusOr<Step> StepFor(Cell cell, const Deadline& deadline);

  // The parts of Next, for a caller that chooses its own deep steps. Each round begins with
  // FindQuick, which gives a step of the level single or pair, and one that is `known` if it can.
  std::optional<Step> FindQuick(const std::optional<Patterns>& known = std::nullopt);
  std::vector<ClueId> LiveClues() const { return clues_.Touching(undecided_); }
  // On a board with ExtraClues, a deep step is one of the smallest sums if it can be, even if that
  // proves only mines. This gives the easiest of `rule`; nothing on other boards.
  absl::StatusOr<std::optional<Sum>> EasiestSum(Level rule, const Deadline& deadline) const;
  Step StepOfSum(const Sum& sum) const;
  // A few minimal sets that each prove a cell safe by `rule`. None if no cell can be; but on a
  // board with ExtraClues a mine will then do.
  absl::StatusOr<std::vector<std::vector<ClueId>>> SetsOfClues(Level rule,
                                                               const Deadline& deadline);
  // A minimal set among `ids`, which prove all of `facts`.
  absl::StatusOr<std::vector<ClueId>> FewestCluesFor(const Facts& facts, Level rule,
                                                     std::vector<ClueId> ids,
                                                     const Deadline& deadline);
  Step DeepStep(Level rule, std::span<const ClueId> ids, const Facts& found) const;
  void Take(const Step& step);

  // Before any step: mines that need no step of their own.
  void TakeAsKnown(const CellSet& mines) { known_.mines |= mines; }
  const CellSet& known_mines() const { return known_.mines; }

 private:
  void NoticeChanges();
  Clue ClueOf(ClueId id) const { return clues_.At(id, undecided_, known_.mines); }
  // It has no cells unless `cell` is an open number.
  PatchClue PatchClueOf(Cell cell) const;
  std::optional<Step> FindSingle();
  std::optional<Step> FindLine(Cell first) const;
  std::optional<Step> FindPair(ClueId id, const std::optional<Patterns>& known) const;
  std::optional<Step> FindAnyPair();
  std::optional<Step> FindKnownPair(Patterns known);
  absl::StatusOr<std::optional<Step>> FindByReasoner(Level rule, const Deadline& deadline);
  absl::StatusOr<std::vector<ClueId>> NearestCluesFor(Slot target, Level rule,
                                                      std::vector<ClueId> ids,
                                                      const Deadline& deadline);
  absl::StatusOr<Step> StepOf(Level rule, std::vector<ClueId> ids, const Deadline& deadline);
  Step MakeStep(Level rule, Pattern pattern, std::span<const ClueId> ids, const Facts& found) const;

  Clues clues_;
  const Position& position_;
  Reasoner reasoner_;
  // Only mines: safe cells are opened at once.
  Facts known_;
  CellSet undecided_;
  // Clues that have changed, those found full, and those that pairs have not seen since.
  std::deque<ClueId> changed_;
  std::deque<ClueId> full_;
  CellSet unpaired_numbers_;
  std::vector<bool> unpaired_zones_;
};

// Whether a player who has only single numbers and these patterns can take a quick step.
bool IsKnown(const Step& step, Patterns known);

// Those that `step` cites.
std::vector<ClueId> CluesOf(const Step& step, const Position& position);

}  // namespace noguess

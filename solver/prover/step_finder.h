#pragma once

#include <deque>
#include <optional>

#include "noguess/solver/prover/patch_clue.h"
#include "noguess/solver/prover/reasoner.h"
#include "noguess/solver/step.h"

namespace noguess {

// Finds deductions one at a time, the easiest first, and remembers the mines that they prove.
class StepFinder {
 public:
  // Some layout must fit the clues. What they refer to must outlive the finder.
  explicit StepFinder(const Clues& clues);

  // Nothing once no covered cell can be proven safe. Before the next call, the step's safe cells
  // must be open in the position.
  absl::StatusOr<std::optional<Step>> Next(const Deadline& deadline);
  // In the place of Next: the first step that proves a safe cell, after those that it rests on.
  // None if there is no such step.
  absl::StatusOr<std::vector<Step>> ToSafety(const Deadline& deadline);
  // In the place of Next: a step of the level chain or count that decides `cell`, which the
  // position must prove. It opens nothing, and takes as known only mines that are proven without
  // `cell`.
  absl::StatusOr<Step> StepFor(Cell cell, const Deadline& deadline);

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
  std::optional<Step> FindPair(ClueId id) const;
  std::optional<Step> FindAnyPair();
  absl::StatusOr<std::optional<Step>> FindByReasoner(Level rule, const Deadline& deadline);
  absl::StatusOr<std::vector<ClueId>> FewestCluesFor(Slot target, Level rule,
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

// Those that `step` cites.
std::vector<ClueId> CluesOf(const Step& step, const Position& position);

}  // namespace noguess

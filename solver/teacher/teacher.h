#pragma once

#include <vector>

#include "noguess/solver/prover/reasoner.h"
#include "noguess/solver/step.h"

namespace noguess {

// Gives deductions their reasons.
class Teacher {
 public:
  // Longer ones are left to the search.
  static constexpr size_t kMostSentences = 20;

  // Some layout must fit `position`, which must outlive the teacher.
  explicit Teacher(const Position& position) : position_(position), reasoner_(position.size()) {}

  // Fills in the argument and sentences of a step that StepFinder has found in the position as it
  // is now. `known_mines` are those of all the steps before it.
  absl::Status Explain(Step& step, const CellSet& known_mines, const Deadline& deadline);

  // Why a covered cell is safe, or a mine. The position must prove that it is.
  absl::StatusOr<std::vector<Sentence>> ReasonFor(Cell cell, const Deadline& deadline);

 private:
  // Shows `step`'s cells, or only `goal` among them.
  absl::Status Argue(Step& step, const CellSet& known_mines, std::optional<Cell> goal,
                     const Deadline& deadline);

  const Position& position_;
  Reasoner reasoner_;
};

// Says that other numbers prove `mines`, which a step has taken as known. `counted` is for a step
// that uses the total.
Sentence ProvenElsewhere(const std::vector<Cell>& mines, bool counted);

}  // namespace noguess

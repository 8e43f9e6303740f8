#pragma once

#include <vector>

#include "noguess/solver/prover/reasoner.h"

namespace noguess {

// Chances this close are equal but for rounding.
inline constexpr double kRounding = 1e-11;

// The layouts of one position, counted, and the questions that can then be asked of them.
class Chances {
 public:
  // `facts` are all that can be proven in `position`. It and `deadline` must outlive the result.
  static absl::StatusOr<Chances> Count(const Position& position, Facts facts,
                                       const Deadline& deadline);

  const Position& position() const { return *position_; }
  const Facts& facts() const { return facts_; }
  const CellSet& undecided() const { return undecided_; }
  const CellSet& interior() const { return interior_; }
  // Undecided cells with at most one cell that is interchangeable with them.
  const CellSet& distinctive() const { return distinctive_; }
  LayoutCount total() const { return total_; }
  // A measure of what each further question costs.
  int edge_count() const { return edge_count_; }

  double MineAt(Cell cell) const { return mine_chances_[position_->size().IndexOf(cell)]; }
  const std::vector<double>& mine_chances() const { return mine_chances_; }
  // The chance that any given `cells` cells of the interior are all safe. Cheap.
  double InteriorSafe(int cells) const;
  absl::StatusOr<double> AllSafe(const CellSet& cells);
  // All that would follow if the undecided `cell` were a mine, or safe.
  absl::StatusOr<Facts> Suppose(Cell cell, bool mine);

 private:
  Chances(const Position& position, Facts facts, const Deadline& deadline);

  const Position* position_;
  const Deadline* deadline_;
  Reasoner reasoner_;
  Facts facts_;
  CellSet undecided_;
  CellSet interior_;
  CellSet distinctive_;
  std::vector<ClueId> clues_;
  LayoutCount total_;
  int interior_cells_ = 0;
  int edge_count_ = 0;
  // Each number of mines that the interior may hold, with its chance.
  std::vector<std::pair<int, double>> interior_mines_;
  std::vector<double> mine_chances_;
};

}  // namespace noguess

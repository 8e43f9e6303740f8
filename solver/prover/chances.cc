#include "noguess/solver/prover/chances.h"

#include "noguess/solver/status/status_macros.h"

namespace noguess {

Chances::Chances(const Position& position, Facts facts, const Deadline& deadline)
    : position_(&position),
      deadline_(&deadline),
      reasoner_(position.size()),
      facts_(std::move(facts)),
      undecided_(Undecided(position, facts_)),
      distinctive_(position.size()),
      clues_(Clues(position).Touching(undecided_)),
      mine_chances_(position.size().area()) {}

absl::StatusOr<Chances> Chances::Count(const Position& position, Facts facts,
                                       const Deadline& deadline) {
  Chances chances(position, facts, deadline);
  Reasoner& reasoner = chances.reasoner_;
  NOGUESS_TRY(reasoner.ApplyClues(position, chances.clues_, facts, deadline).status());
  NOGUESS_ASSIGN(const auto tally,
                 TallyLayouts<LayoutCount>(reasoner.diagram(), reasoner.remainder(),
                                           TallyDepth::kByGroup, deadline));
  chances.total_ = tally.total;
  chances.edge_count_ = reasoner.diagram().edge_count();
  chances.interior_ = reasoner.Interior();
  chances.interior_cells_ = reasoner.remainder().interior_cells;
  const auto set = [&](Slot slot, double chance) {
    chances.mine_chances_[position.size().IndexOf(facts.mines.CellAt(slot))] = chance;
  };
  facts.mines.ForEachSlot([&](Slot slot) { set(slot, 1); });

  for (int rank = 0; rank < std::ssize(tally.by_group); ++rank) {
    const Group& group = reasoner.diagram().frontier().group(rank);
    const double mean = MeanMinesOfGroup(tally, rank);
    for (const Slot slot : group.cells()) {
      set(slot, std::min(mean / group.size, 1.0));
      if (group.size <= 2) chances.distinctive_.Insert(slot);
    }
  }
  for (const auto& [mines, layouts] : tally.by_interior)
    chances.interior_mines_.emplace_back(mines, layouts / tally.total);
  const double mean = MeanMinesOfInterior(tally);
  chances.interior_.ForEachSlot(
      [&](Slot slot) { set(slot, std::min(mean / chances.interior_cells_, 1.0)); });
  if (chances.interior_cells_ <= 2) chances.distinctive_ |= chances.interior_;
  return chances;
}

double Chances::InteriorSafe(int cells) const {
  double sum = 0;
  for (auto [mines, chance] : interior_mines_) {
    for (int i = 0; i < cells && chance > 0; ++i)
      chance *= static_cast<double>(interior_cells_ - mines - i) / (interior_cells_ - i);
    sum += chance;
  }
  return sum;
}

absl::StatusOr<double> Chances::AllSafe(const CellSet& cells) {
  if (cells.Intersects(facts_.mines)) return 0.0;
  const CellSet unknown = cells & undecided_;
  if (interior_.Includes(unknown)) return InteriorSafe(unknown.Count());
  Facts supposed = facts_;
  supposed.safe |= unknown;
  NOGUESS_ASSIGN(const bool fits, reasoner_.ApplyClues(*position_, clues_, supposed, *deadline_));
  if (!fits) return 0.0;
  NOGUESS_ASSIGN(const auto tally,
                 TallyLayouts<LayoutCount>(reasoner_.diagram(), reasoner_.remainder(),
                                           TallyDepth::kTotalOnly, *deadline_));
  return std::min(tally.total / total_, 1.0);
}

absl::StatusOr<Facts> Chances::Suppose(Cell cell, bool mine) {
  Facts supposed = facts_;
  (mine ? supposed.mines : supposed.safe).Insert(cell);
  NOGUESS_TRY(reasoner_.Apply(Level::kCount, *position_, clues_, supposed, *deadline_).status());
  return supposed;
}

}  // namespace noguess

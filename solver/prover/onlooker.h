#pragma once

#include <optional>

#include "noguess/solver/prover/reasoner.h"

namespace noguess {

// Follows someone else's game, and knows what logic has proven in it. Facts never expire, so most
// moves need no new reasoning.
class Onlooker {
 public:
  // `position` must outlive it. `start`, if given, is a safe cell that the player was told of.
  Onlooker(const Position& position, std::optional<Cell> start);

  const CellSet& told() const { return told_; }

  // Whether single clues, from the position alone, show some covered cell to be safe.
  bool SinglesOfferACell();
  // After that has said no: all the mines that they show.
  const CellSet& single_mines() const { return singles_.mines; }

  // Whether complete logic proves all of `cells` safe.
  absl::StatusOr<bool> ProvesSafe(const CellSet& cells, const Deadline& deadline);
  // After that has said no: all the covered cells that it does prove safe, and all the mines.
  CellSet safe() const { return (facts_.safe | told_) - position_.open(); }
  const CellSet& mines() const { return facts_.mines; }

 private:
  void AddCovered(const Zone& zone, CellSet& cells) const;
  void ApplySingles();

  const Position& position_;
  CellSet told_;
  Reasoner reasoner_;
  Facts singles_;
  Facts facts_;
};

}  // namespace noguess

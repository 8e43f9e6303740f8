#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/solver/best_guess.h"
#include "noguess/solver/deadline.h"
#include "noguess/solver/facts.h"
#include "noguess/solver/position.h"
#include "noguess/solver/sentence.h"

namespace noguess {

struct Guess {
  Cell cell;
  double mine_chance = 0;
  // The chance that the cell is safe and touches no mine.
  double opening_chance = 0;
};

struct Odds {
  // Row by row; 0 for open cells. Every layout that fits counts the same.
  std::vector<double> mine_chances;
  // The certain cells, decided without floating point.
  Facts facts;
  // Sets of cells with two arrangements that no number, open or yet to be, can tell apart.
  std::vector<std::vector<Cell>> fifty_fifties;
  // Set when the game is not won and no cell is safe: among the cells within kNearTie of the
  // safest, the likeliest to open an area.
  std::optional<Guess> guess;
  // Set with `guess`, but only by ComputeOddsAndBestGuess.
  std::optional<BestGuess> best_guess;
};

inline constexpr double kNearTie = 0.005;

// Exact up to rounding; never an estimate. Flags are ignored. Errors are those of Deduce.
absl::StatusOr<Odds> ComputeOdds(const Position& position, const Deadline& deadline = {});

absl::StatusOr<Odds> ComputeOddsAndBestGuess(const Position& position,
                                             const Deadline& deadline = {});

// For a position with no open cell, whose player is told that `start` is safe.
absl::StatusOr<Odds> OddsBeforeFirstClick(Position position, Cell start,
                                          const Deadline& deadline = {});

// The chance that at least one of `cells` is a mine. Errors are those of Deduce.
absl::StatusOr<double> RiskOf(const Position& position, const CellSet& cells,
                              const Deadline& deadline = {});

// What to do next, and the same in plain English.
std::vector<Sentence> AdviceSentences(const Odds& odds);
std::string Advise(const Odds& odds);

// The one cell that the advice says to guess: `best_guess`, or else one of a true 50/50, or else
// `guess`. Nothing if the game is won or a cell is safe.
std::optional<Cell> AdvisedGuess(const Odds& odds);

}  // namespace noguess

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/solver/deadline.h"
#include "noguess/solver/position.h"
#include "noguess/solver/step.h"

namespace noguess {

struct Hint {
  // Empty if the game is won, or if every move is a guess.
  std::vector<Cell> safe;
  // The mines without a flag that the hint rests on; with no safe cell, all that can be proven.
  std::vector<Cell> mines;
  // Every flag on a cell that is provably safe.
  std::vector<Cell> wrong_flags;
  // The last step proves `safe`. The others prove the mines that it needs, flagged or not. There
  // are none if `safe` is the start.
  std::vector<Step> steps;
  // `sentences` in English.
  std::string explanation;
  // The hardest rule among the steps.
  std::optional<Level> level;
  // Whether the game is not won, and no cell is provably safe.
  bool guess_needed = false;
  // Whether the mine total was left out.
  bool numbers_only = false;
  // The reasons for the wrong flags, then those of the last step, and then those for its mines.
  std::vector<Sentence> sentences;
};

struct HintOptions {
  // False for a position whose mine total is not known.
  bool use_total = true;
  // The patterns that the player knows. A hint prefers those, and names no other.
  std::optional<Patterns> known;
  // A cell that the player was told is safe. While it is covered, the hint is to open it.
  std::optional<Cell> start;
};

// The easiest way to a safe cell. Flags are no evidence; they only shorten the explanation.
// Errors are those of Deduce. But a position that is too tangled for that still gets a hint that
// single numbers or pairs give, and then only the wrong flags among its `safe` cells.
absl::StatusOr<Hint> FindHint(const Position& position, const Deadline& deadline = {});
absl::StatusOr<Hint> FindHintWith(const HintOptions& options, const Position& position,
                                  const Deadline& deadline = {});

// The same from the numbers alone, for a position whose mine total is not known.
absl::StatusOr<Hint> FindHintWithoutTotal(const Position& position, const Deadline& deadline = {});

}  // namespace noguess

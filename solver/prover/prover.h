#pragma once

#include <optional>
#include <vector>

#include "noguess/solver/game.h"
#include "noguess/solver/prover/map_prover.h"
#include "noguess/solver/prover/prover_kernels.h"
#include "noguess/solver/prover/reasoner.h"
#include "noguess/solver/prover/set_prover.h"
#include "noguess/solver/prover/stall_scorer.h"
#include "noguess/solver/simd/tiling.h"

namespace noguess {

// Plays games by logic alone. All it gets is a Game, which shows what a player sees.
// It serves one size and keeps its buffers between games, so each thread needs its own.
class Prover {
 public:
  Prover(Size size, const ByWidth<ProverKernels>& kernels);

  // Opens `start`, a safe cell, and then only cells that it has proven safe, always by the
  // lowest rules that make progress. Returns the highest level that it needed to win, or nothing
  // if logic stops first; `game` is left at that point.
  // Opening any cell of `known_to_win`, if given, counts as the win.
  absl::StatusOr<std::optional<Level>> Play(Game& game, Cell start, const Deadline& deadline,
                                            const CellSet* known_to_win = nullptr);

  // The same, and lists the stalls on the way in `stalls`.
  absl::StatusOr<std::optional<Level>> PlayAndScore(Game& game, Cell start,
                                                    const Deadline& deadline,
                                                    std::vector<ScoredStall>& stalls);

  // After a game that was not won: all the mines that can be proven.
  const CellSet& proven_mines() const { return facts_.mines; }

 private:
  // Adds to the facts all that two numbers decide, and returns whether there was any.
  bool ApplyPairs(const SealedTable& table, const Position& position);
  // Adds to the facts by the lowest level above pair that can, and returns that level.
  absl::StatusOr<std::optional<Level>> ApplyDeepRules(const Position& position,
                                                      const Deadline& deadline);
  void ScoreDeepStall(Level level, const Position& position, CellSet& undecided);

  Tiling tiling_;
  ProverKernels kernels_;
  // One of these takes the place of the tiles, unless the board is plain.
  std::optional<SetProver> on_sets_;
  std::optional<MapProver> on_map_;
  Reasoner reasoner_;
  StallScorer scorer_;
  // Null unless this game is scored.
  std::vector<ScoredStall>* stalls_ = nullptr;
  Facts facts_;
  // Kept apart until every tile has had its turn, so that no pair uses another's result.
  CellSet paired_mines_;
};

}  // namespace noguess

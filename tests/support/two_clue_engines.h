#pragma once

#include <string>

#include "noguess/solver/prover/clue_prover.h"
#include "noguess/solver/sieve/clue_tracer.h"

namespace noguess {

// It gives `tracer` the zones.
inline Draft DraftOf(const Puzzle& puzzle, ClueTracer& tracer) {
  const Size& size = puzzle.mines.size();
  Draft draft(size);
  draft.mines = puzzle.mines;
  draft.open = CellSet(size, puzzle.extra.given);
  if (puzzle.start) draft.open.Insert(*puzzle.start);
  draft.hidden = CellSet(size, puzzle.extra.hidden);
  for (size_t zone = 0; zone < puzzle.extra.zones.size(); ++zone) draft.zones.set(zone);
  tracer.sieve().SetZones(puzzle.extra.zones);
  return draft;
}

struct ClueComparison {
  std::optional<Level> level;
  // Empty if the sieve and the prover agree.
  std::string fault;
};

inline ClueComparison CompareClueEngines(const Puzzle& puzzle) {
  const Size& size = puzzle.mines.size();
  Game game(puzzle);
  if (puzzle.start) game.Open(*puzzle.start);
  std::vector<ScoredStall> proven, traced, summed;
  const std::optional<Level> level = ClueProver(size).Play(game, true, {}, proven).value();
  ClueTracer tracer(size);
  const Draft draft = DraftOf(puzzle, tracer);
  const auto trace = [&](ClueTracer::Logic logic, std::vector<ScoredStall>& stalls) {
    return tracer.Trace(draft, Level::kCount, logic, {}, &stalls).value();
  };
  if (trace(ClueTracer::Logic::kComplete, traced) != level) return {level, "the levels differ"};
  if (level && traced != proven) return {level, "the stalls differ"};
  const std::optional<Level> by_sums = trace(ClueTracer::Logic::kSums, summed);
  if ((by_sums || (level && level <= Level::kPair)) && by_sums != level)
    return {level, "sums give another level"};
  if (by_sums && !puzzle.extra.zones.empty() && summed != proven)
    return {level, "sums give other stalls"};
  return {level};
}

}  // namespace noguess

#include "noguess/solver/sieve/stall_tracer.h"

#include <algorithm>

#include "noguess/solver/status_macros.h"

namespace noguess {

StallTracer::StallTracer(Size size, Level highest, const ByWidth<SieveKernels>& kernels)
    : sieve_(size, highest, kernels), scorer_(size), found_(size) {}

absl::StatusOr<std::optional<Level>> StallTracer::Trace(const CellSet& mines, Cell start,
                                                        const Deadline& deadline,
                                                        const Visitor& visit) {
  CellSet decided(mines.size());
  decided.Insert(start);
  const CellSet safe = ~mines;
  sieve_.Restart();
  for (Level hardest = Level::kSingle;;) {
    sieve_.ApplySingles(mines, decided);
    if (decided.Includes(safe)) return hardest;
    // No number sees the safe cells that are left, so it takes the total to open them.
    if (decided.Includes(mines))
      return sieve_.highest() == Level::kCount ? std::optional(Level::kCount) : std::nullopt;
    NOGUESS_ASSIGN(const std::optional<Level> level,
                   sieve_.FindAll(mines, decided, found_, deadline));
    if (!level || !visit({*level, decided, found_})) return std::nullopt;
    hardest = std::max(hardest, *level);
    decided |= found_;
    sieve_.Wake(found_);
  }
}

ScoredStall StallTracer::Score(const Stall& stall, const CellSet& mines) {
  const CellSet open = stall.decided - mines;
  const int cost = stall.level == Level::kPair
                       ? StallScorer::PairCost(stall.found.Count())
                       : scorer_.DeepCost(stall.level, Position(mines, open), ~stall.decided,
                                          stall.found, mines);
  return {stall.level, cost, open.Count()};
}

}  // namespace noguess

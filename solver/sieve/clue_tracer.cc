#include "noguess/solver/sieve/clue_tracer.h"

#include "noguess/solver/status/status_macros.h"

namespace noguess {

ExtraClues ClueTracer::ExtraCluesOf(const Draft& draft) const {
  ExtraClues extra{.hidden = draft.hidden.Mask()};
  for (size_t index = 0; index < sieve_.zones().size(); ++index) {
    if (!draft.zones[index]) continue;
    Zone& zone = extra.zones.emplace_back(sieve_.zones()[index]);
    zone.mines = zone.CountIn(draft.mines);
  }
  return extra;
}

absl::StatusOr<std::optional<Level>> ClueTracer::Trace(const Draft& draft, Level highest,
                                                       Logic logic, const Deadline& deadline,
                                                       std::vector<ScoredStall>* stalls) {
  Level hardest = Level::kSingle;
  sieve_.Begin(draft, draft.open);
  is_stuck_ = !Overflowing(draft.mines).empty();
  if (is_stuck_) return std::nullopt;
  for (; sieve_.safe_left() > 0; sieve_.Take(found_)) {
    NOGUESS_ASSIGN(const std::optional<ScoredStall> stall,
                   FindStall(draft, highest, logic, deadline));
    if (!stall) return std::nullopt;
    if (stalls != nullptr && stall->cost > 0) stalls->push_back(*stall);
    hardest = std::max(hardest, stall->level);
  }
  return hardest;
}

absl::StatusOr<std::optional<ScoredStall>> ClueTracer::FindStall(const Draft& draft, Level highest,
                                                                 Logic logic,
                                                                 const Deadline& deadline,
                                                                 const ClueSieve::Visitor& see) {
  const int open_cells = (sieve_.decided() - draft.mines).Count();
  const bool takes_sums = logic == Logic::kSums || draft.zones.any();
  is_stuck_ = false;
  if (highest >= Level::kPair && sieve_.FindSums(Level::kPair, found_, see) > 0)
    return ScoredStall{Level::kPair, StallScorer::PairCost(found_.Count()), open_cells};
  for (const Level level : {Level::kChain, Level::kCount}) {
    if (level > highest) break;
    const int size = takes_sums ? sieve_.FindSums(level, found_, see) : 0;
    if (size == 0 && logic == Logic::kComplete) {
      NOGUESS_ASSIGN(const std::optional<int> cost, AskDeepRules(draft, level, found_, deadline));
      if (cost) return ScoredStall{level, *cost, open_cells};
    }
    if (size == 0) continue;
    if (sieve_.mines_left() == 0) return ScoredStall{level, 0, open_cells};
    if (level == Level::kCount && logic == Logic::kSums) {
      CellSet by_chains;
      NOGUESS_ASSIGN(const auto chain, AskDeepRules(draft, Level::kChain, by_chains, deadline));
      if (chain) return std::nullopt;
    }
    const int live_clues = level == Level::kCount ? sieve_.CountLiveClues() : 0;
    return ScoredStall{level, DeepRules::CostWithZones(level, size, live_clues, found_.Count()),
                       open_cells};
  }
  is_stuck_ = true;
  return std::nullopt;
}

absl::StatusOr<std::optional<int>> ClueTracer::AskDeepRules(const Draft& draft, Level level,
                                                            CellSet& found,
                                                            const Deadline& deadline) {
  const CellSet& decided = sieve_.decided();
  const Position position(draft.mines, decided - draft.mines, ExtraCluesOf(draft));
  Facts facts(position.size());
  facts.mines = decided & draft.mines;
  NOGUESS_ASSIGN(const std::optional<int> cost,
                 deep_rules_.Apply(level, position, facts, deadline));
  found = (facts.safe | facts.mines) - decided;
  return cost;
}

}  // namespace noguess

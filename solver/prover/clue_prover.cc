#include "noguess/solver/prover/clue_prover.h"

#include "noguess/solver/prover/sum_finder.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::StatusOr<std::optional<Level>> ClueProver::Play(Game& game, bool use_total,
                                                      const Deadline& deadline,
                                                      std::vector<ScoredStall>& stalls) {
  stalls.clear();
  facts_.mines.Clear();
  facts_.safe.Clear();
  CellSet changed = CellSet::All(game.position().size());
  for (Level hardest = Level::kSingle;;) {
    const CellSet undecided = PlaySingles(game, changed);
    if (game.outcome() == Outcome::kLost) return absl::InternalError("the prover opened a mine");
    if (use_total ? game.outcome() == Outcome::kWon : undecided.Empty()) return hardest;
    NOGUESS_ASSIGN(
        const std::optional<ScoredStall> stall,
        FindStall(game.position(), undecided, use_total ? Level::kCount : Level::kChain, deadline));
    if (!stall) return std::nullopt;
    if (stall->cost > 0) stalls.push_back(*stall);
    hardest = std::max(hardest, stall->level);
    changed = undecided & (facts_.safe | facts_.mines);
  }
}

CellSet ClueProver::PlaySingles(Game& game, CellSet changed) {
  const Clues clues(game.position());
  CellSet undecided = Undecided(game.position(), facts_);
  for (Clue clue; !changed.Empty();) {
    game.Uncover(facts_.safe);
    facts_.safe.Clear();
    const std::vector<ClueId> ids = clues.Touching(changed);
    changed.Clear();
    for (const ClueId id : ids) {
      clues.Read(id, undecided, facts_.mines, clue);
      if (clue.need != 0 && clue.need != clue.size()) continue;
      for (const Slot slot : clue.cells) {
        (clue.need == 0 ? facts_.safe : facts_.mines).Insert(slot);
        undecided.Erase(slot);
        changed.Insert(slot);
      }
    }
  }
  return undecided;
}

absl::StatusOr<std::optional<ScoredStall>> ClueProver::FindStall(const Position& position,
                                                                 const CellSet& undecided,
                                                                 Level highest,
                                                                 const Deadline& deadline) {
  const int open_cells = position.open().Count();
  const auto add = [&](const Sum& sum) { sum.AddTo(facts_); };
  NOGUESS_ASSIGN(const int pair, FindSmallestSums(Clues(position).Live(undecided, facts_.mines),
                                                  nullptr, 2, add, deadline));
  if (pair > 0) {
    const int cells = (undecided & (facts_.safe | facts_.mines)).Count();
    return ScoredStall{Level::kPair, StallScorer::PairCost(cells), open_cells};
  }
  for (const Level level : {Level::kChain, Level::kCount}) {
    if (level > highest) break;
    NOGUESS_ASSIGN(const std::optional<int> cost,
                   deep_rules_.Apply(level, position, facts_, deadline));
    if (cost) return ScoredStall{level, *cost, open_cells};
  }
  return std::nullopt;
}

}  // namespace noguess

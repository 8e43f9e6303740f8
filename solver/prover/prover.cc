#include "noguess/solver/prover/prover.h"

#include "noguess/solver/status/status_macros.h"

namespace noguess {

Prover::Prover(Size size, const ByWidth<ProverKernels>& kernels)
    : tiling_(size),
      kernels_(tiling_.Choose(kernels)),
      reasoner_(size),
      scorer_(size),
      facts_(size),
      paired_mines_(size) {
  if (size.map) {
    on_map_.emplace(size);
  } else if (!Tiling::Serves(size)) {
    on_sets_.emplace(size);
  }
}

absl::StatusOr<std::optional<Level>> Prover::Play(Game& game, Cell start, const Deadline& deadline,
                                                  const CellSet* known_to_win) {
  facts_.mines.Clear();
  facts_.safe.Clear();
  facts_.safe.Insert(start);
  const SealedTable table = game.Seal();
  const auto singles = [&](const TileFrame& frame) {
    return kernels_.singles(frame, table, facts_.mines.bytes());
  };
  tiling_.WakeAll();
  if (on_sets_) on_sets_->Restart();
  if (on_map_) on_map_->Restart();
  for (Level hardest = Level::kSingle;;) {
    game.Uncover(facts_.safe);
    facts_.safe.Clear();
    if (on_sets_) {
      on_sets_->PlaySingles(game, facts_.mines);
    } else if (on_map_) {
      on_map_->PlaySingles(game, facts_.mines);
    } else {
      while (tiling_.Sweep(Tiling::kSingles, singles)) {
      }
    }
    const Outcome outcome = game.outcome();
    if (outcome == Outcome::kWon) return hardest;
    if (outcome == Outcome::kLost) return absl::InternalError("the prover opened a mine");
    if (known_to_win != nullptr && known_to_win->Intersects(game.position().open())) return hardest;
    if (tiling_.frames().size() > 1) NOGUESS_TRY(deadline.Checkpoint());
    if (ApplyPairs(table, game.position())) {
      hardest = std::max(hardest, Level::kPair);
      continue;
    }
    NOGUESS_ASSIGN(const std::optional<Level> used, ApplyDeepRules(game.position(), deadline));
    if (!used) return std::nullopt;
    hardest = std::max(hardest, *used);
    tiling_.WakeAll();
  }
}

absl::StatusOr<std::optional<Level>> Prover::PlayAndScore(Game& game, Cell start,
                                                          const Deadline& deadline,
                                                          std::vector<ScoredStall>& stalls) {
  stalls.clear();
  stalls_ = &stalls;
  absl::StatusOr<std::optional<Level>> level = Play(game, start, deadline);
  stalls_ = nullptr;
  return level;
}

// Scores what has been decided of `undecided`, and takes that out of it.
void Prover::ScoreDeepStall(Level level, const Position& position, CellSet& undecided) {
  if (stalls_ == nullptr) return;
  const CellSet found = undecided & (facts_.safe | facts_.mines);
  // With every mine proven the game is as good as over, and that is no stall.
  if (found.Empty() || (facts_.mines - undecided).Count() == position.mine_count()) return;
  stalls_->push_back({level, scorer_.DeepCost(level, position, undecided, found, facts_.mines),
                      position.open().Count()});
  undecided -= found;
}

absl::StatusOr<std::optional<Level>> Prover::ApplyDeepRules(const Position& position,
                                                            const Deadline& deadline) {
  CellSet undecided = Undecided(position, facts_);
  const std::vector<ClueId> clues = Clues(position).Touching(undecided);
  NOGUESS_ASSIGN(bool fits, reasoner_.ApplyClues(position, clues, facts_, deadline));
  if (fits) ScoreDeepStall(Level::kChain, position, undecided);
  if (fits && !facts_.safe.Empty()) return Level::kChain;
  if (fits) {
    NOGUESS_ASSIGN(fits, reasoner_.ApplyTotal(facts_, deadline));
  }
  if (!fits) return absl::InternalError("the prover found no layout for a real game");
  if (facts_.safe.Empty()) return std::nullopt;
  ScoreDeepStall(Level::kCount, position, undecided);
  return Level::kCount;
}

bool Prover::ApplyPairs(const SealedTable& table, const Position& position) {
  paired_mines_.Clear();
  const auto pairs = [&](const TileFrame& frame) {
    return kernels_.pairs(frame, table, facts_.mines.bytes(), paired_mines_.bytes(),
                          facts_.safe.bytes());
  };
  const bool any = on_sets_
                       ? on_sets_->FindPairs(position, facts_.mines, paired_mines_, facts_.safe)
                   : on_map_ ? on_map_->FindPairs(paired_mines_, facts_.safe)
                             : tiling_.Sweep(Tiling::kPairs, pairs);
  if (!any) return false;
  facts_.mines |= paired_mines_;
  const CellSet found = paired_mines_ | facts_.safe;
  if (stalls_ != nullptr)
    stalls_->push_back(
        {Level::kPair, StallScorer::PairCost(found.Count()), position.open().Count()});
  tiling_.Wake(found);
  return true;
}

}  // namespace noguess

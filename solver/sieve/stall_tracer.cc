#include "noguess/solver/sieve/stall_tracer.h"

#include <algorithm>

#include "noguess/solver/status/status_macros.h"

namespace noguess {

StallTracer::StallTracer(Size size, Level highest, const ByWidth<SieveKernels>& kernels)
    : sieve_(size, highest, kernels), scorer_(size), found_(size), kept_mines_(size) {}

absl::StatusOr<std::optional<Level>> StallTracer::Trace(const CellSet& mines, Cell start,
                                                        const Deadline& deadline,
                                                        const Visitor& visit) {
  CellSet decided(mines.size());
  decided.Insert(start);
  const CellSet safe = ~mines;
  const CellSet changed = (mines - kept_mines_) | (kept_mines_ - mines);
  traced_.count = 0;
  size_t ahead = 0;
  sieve_.Restart();
  sieve_.ApplySingles(mines, decided);
  Level hardest = Level::kSingle;
  for (size_t place = 0;; ++place) {
    Stage* const stage = AddStage();
    if (stage != nullptr && MeetsKeptStall(decided, changed, ahead)) {
      *stage = kept_.all[ahead - 1];
      if (!visit({stage->level, decided, stage->found, place})) return std::nullopt;
      hardest = std::max(hardest, stage->level);
      decided = kept_.all[ahead].decided;
      sieve_.Restart();
      continue;
    }
    if (stage != nullptr) stage->decided = decided;
    if (decided.Includes(safe)) return hardest;
    // No number sees the safe cells that are left, so it takes the total to open them.
    if (decided.Includes(mines))
      return sieve_.highest() == Level::kCount ? std::optional(Level::kCount) : std::nullopt;
    NOGUESS_ASSIGN(const std::optional<Level> level,
                   sieve_.FindAll(mines, decided, found_, deadline));
    if (!level) return std::nullopt;
    if (stage != nullptr) {
      stage->found = found_;
      stage->level = *level;
      stage->cost = 0;
      stage->has_rests_on = false;
    }
    if (!visit({*level, decided, found_, place})) return std::nullopt;
    hardest = std::max(hardest, *level);
    decided |= found_;
    sieve_.Wake(found_);
    sieve_.ApplySingles(mines, decided);
  }
}

bool StallTracer::MeetsKeptStall(const CellSet& decided, const CellSet& changed,
                                 size_t& ahead) const {
  while (ahead < kept_.count && decided.Includes(kept_.all[ahead].decided)) ++ahead;
  if (ahead == 0 || ahead == kept_.count) return false;
  const Stage& last = kept_.all[ahead - 1];
  return !last.rests_on.Intersects(changed) && last.decided.Includes(decided);
}

StallTracer::Stage* StallTracer::AddStage() {
  constexpr size_t kMostWords = 1 << 17;
  if (traced_.count * found_.word_count() > kMostWords) return nullptr;
  if (traced_.count == traced_.all.size()) traced_.all.emplace_back();
  return &traced_.all[traced_.count++];
}

void StallTracer::Keep(const CellSet& mines) {
  std::swap(kept_, traced_);
  traced_.count = 0;
  kept_mines_ = mines;
  for (size_t place = 0; place + 1 < kept_.count; ++place) {
    Stage& stage = kept_.all[place];
    if (std::exchange(stage.has_rests_on, true)) continue;
    // The total speaks of every cell.
    stage.rests_on = stage.level == Level::kCount ? CellSet::All(mines.size())
                                                  : Neighbourhood(~stage.decided) &
                                                        Neighbourhood(kept_.all[place + 1].decided);
  }
}

ScoredStall StallTracer::Score(const Stall& stall, const CellSet& mines) {
  const CellSet open = stall.decided - mines;
  int unkept = 0;
  int& cost = stall.place < traced_.count ? traced_.all[stall.place].cost : unkept;
  if (cost == 0) {
    cost = stall.level == Level::kPair ? StallScorer::PairCost(stall.found.Count())
                                       : scorer_.DeepCost(stall.level, Position(mines, open),
                                                          ~stall.decided, stall.found, mines);
  }
  return {stall.level, cost, open.Count()};
}

}  // namespace noguess

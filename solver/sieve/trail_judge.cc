#include "noguess/solver/sieve/trail_judge.h"

#include <algorithm>

#include "noguess/solver/status/status_macros.h"

namespace noguess {

TrailJudge::TrailJudge(Sieve& sieve, const Size& size)
    : sieve_(sieve),
      rules_(size, &trail_),
      flips_(size, rules_.around(), trail_),
      found_(size),
      in_sight_(size) {}

absl::StatusOr<bool> TrailJudge::Wins(const CellSet& mines, const CellSet& changed,
                                      const CellSet& start, const Deadline& deadline) {
  const CellSet near = Neighbourhood(Neighbourhood(Neighbourhood(changed)));
  rules_.Restart();
  trail_.Retrace(changed, decided_ = start);
  for (int stuck_near_at = 0; !sieve_.IsWon(mines, decided_); trail_.GoOn(decided_)) {
    const int decided_near = ((found_ = decided_) &= near).Count();
    if (decided_near > stuck_near_at && StepIn(near, mines) == FlipWalk::Result::kProved) continue;
    stuck_near_at = decided_near;
    NOGUESS_ASSIGN(const bool progress, StepAnywhere(mines, deadline));
    if (!progress) return false;
  }
  trail_.Keep();
  return true;
}

FlipWalk::Result TrailJudge::StepIn(const CellSet& area, const CellSet& mines) {
  using Result = FlipWalk::Result;
  rules_.LookOnlyAt(area);
  if (rules_.ApplySingles(mines, decided_)) return Result::kProved;
  if (sieve_.highest() == Level::kSingle) return Result::kStuck;
  found_.Clear();
  if (rules_.FindPairs(mines, decided_, found_, Wanted::kSome)) {
    rules_.ApplySingles(mines, decided_ |= found_);
    return Result::kProved;
  }
  if (sieve_.highest() == Level::kPair) return Result::kStuck;
  in_sight_.Clear();
  ((found_ = rules_.live()) &= area).ForEachSlot([&](Slot number) {
    for (const auto [bits, index] : rules_.around().WordsOf(number))
      in_sight_.words()[index] |= bits;
  });
  const Result result = flips_.Prove(((found_ = in_sight_) -= decided_) -= mines, mines, decided_);
  if (result == Result::kProved) rules_.ApplySingles(mines, decided_);
  return result;
}

absl::StatusOr<bool> TrailJudge::StepAnywhere(const CellSet& mines, const Deadline& deadline) {
  NOGUESS_TRY(deadline.Checkpoint());
  const CellSet beside_undecided = Neighbourhood(~decided_);
  const FlipWalk::Result result = StepIn(beside_undecided, mines);
  if (result == FlipWalk::Result::kProved) return true;
  if (result == FlipWalk::Result::kStuck && !TotalMayTell(mines)) return false;
  CellSet after = decided_;
  NOGUESS_ASSIGN(const std::optional<Level> level, sieve_.SearchFlips(mines, after, deadline));
  if (!level) return false;
  // Such a step may rest on any number.
  trail_.AddStep(decided_, after - decided_, beside_undecided);
  decided_ = std::move(after);
  return true;
}

// It cannot while the cells out of sight can make up for any alibi, which may flip some of them.
bool TrailJudge::TotalMayTell(const CellSet& mines) const {
  if (sieve_.highest() != Level::kCount) return false;
  const CellSet interior = ~decided_ - in_sight_;
  const int mined = (interior & mines).Count();
  return std::min(mined, interior.Count() - mined) <= flips_.longest_alibi();
}

}  // namespace noguess

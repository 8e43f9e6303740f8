#include "noguess/solver/sieve/move_judge.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr int kMostStages = 64;

CellSet SetOf(const Size& size, std::optional<Cell> first, std::optional<Cell> second) {
  CellSet cells(size);
  if (first) cells.Insert(*first);
  if (second) cells.Insert(*second);
  return cells;
}

}  // namespace

MoveJudge::MoveJudge(Sieve& sieve, CellSet mines, Cell start)
    : sieve_(sieve),
      mines_(std::move(mines)),
      all_(CellSet::All(mines_.size())),
      stages_(1, CellSet(mines_.size())) {
  stages_.front().Insert(start);
  if (!mines_.size().plain()) by_trail_ = std::make_unique<TrailJudge>(sieve, mines_.size());
}

absl::StatusOr<CellSet> MoveJudge::Begin(const CellSet& mines, const CellSet& known,
                                         const Deadline& deadline) {
  mines_ = mines;
  stage_count_ = 0;
  sieve_.Restart();
  sieve_.ExpectAtMost(all_);
  CellSet decided = known;
  for (bool progress = true; progress;) {
    Append(decided);
    NOGUESS_ASSIGN(const std::optional<Level> used, sieve_.Step(mines_, decided, deadline));
    progress = used.has_value();
  }
  // The changes are hidden among these cells, so where the rules stopped they will stop again.
  sieve_.ExpectAtMost(decided);
  return decided;
}

absl::StatusOr<bool> MoveJudge::TryMove(std::optional<Cell> from, std::optional<Cell> to,
                                        const Deadline& deadline) {
  const auto move = [&](std::optional<Cell> source, std::optional<Cell> target) {
    if (source) mines_.Erase(*source);
    if (target) mines_.Insert(*target);
  };
  assert((!from || mines_.Contains(*from)) && (!to || !mines_.Contains(*to)));
  move(from, to);
  absl::StatusOr<bool> wins = false;
  if (!sieve_.HasCoinFlip(mines_, stages_.front())) {
    wins = by_trail_
               ? by_trail_->Wins(mines_, SetOf(mines_.size(), from, to), stages_.front(), deadline)
               : StillWins(std::array{ZoneOf(from), ZoneOf(to)}, deadline);
  }
  if (!wins.value_or(false)) move(to, from);
  return wins;
}

MoveJudge::Zone MoveJudge::ZoneOf(std::optional<Cell> cell) const {
  if (!cell) return {Slot(), Patch(), stage_count_};
  const Slot center = all_.SlotOf(*cell);
  const Patch around = all_.PatchAt(center), own = Patch::Middle();
  const Patch changed = (around - mines_.PatchAt(center)) | own;
  const auto first = std::partition_point(
      stages_.begin() + 1, stages_.begin() + stage_count_,
      [&](const CellSet& stage) { return (stage.PatchAt(center) & changed).Empty(); });
  return {center, mines_.Contains(center) ? around : own,
          static_cast<int>(first - stages_.begin())};
}

absl::StatusOr<bool> MoveJudge::StillWins(std::span<const Zone> zones, const Deadline& deadline) {
  const int kept = std::min(zones[0].first_stage, zones[1].first_stage);
  decided_ = stages_[kept - 1];
  fresh_count_ = 0;

  int used_stages = kept;
  bool used_total = false;
  bool settled = false;
  sieve_.Restart();
  while (!settled && !sieve_.IsWon(mines_, decided_)) {
    NOGUESS_ASSIGN(const std::optional<Level> used, sieve_.Step(mines_, decided_, deadline));
    if (!used) return false;
    used_total |= *used == Level::kCount;
    int valid_stages = stage_count_;
    settled = true;
    for (const Zone& zone : zones) {
      if ((zone.cells - decided_.PatchAt(zone.center)).Empty()) continue;
      settled = false;
      valid_stages = std::min(valid_stages, zone.first_stage);
    }
    if (!used_total) KeepFresh(decided_, valid_stages);
    if (!settled && used_stages < valid_stages) {
      used_stages = valid_stages;
      decided_ |= stages_[valid_stages - 1];
      sieve_.Restart();
    }
  }
  MergeFresh(kept, settled && !used_total);
  return true;
}

void MoveJudge::KeepFresh(const CellSet& decided, int valid_stages) {
  if (fresh_count_ == std::ssize(fresh_)) fresh_.emplace_back();
  fresh_[fresh_count_].decided = decided;
  fresh_[fresh_count_++].valid_stages = valid_stages;
}

void MoveJudge::Append(const CellSet& stage) {
  if (stage_count_ == std::ssize(stages_)) stages_.emplace_back();
  stages_[stage_count_++] = stage;
}

void MoveJudge::MergeFresh(int first, bool later_stages_hold) {
  // The last old stage is the only one that no later one includes.
  if (later_stages_hold) decided_ |= stages_[stage_count_ - 1];
  int next = first;
  for (const FreshStage& fresh : std::span(fresh_).first(fresh_count_)) {
    if (next == stage_count_) {
      Append(fresh.decided);
    } else {
      stages_[next] = fresh.decided;
    }
    for (++next; next < fresh.valid_stages; ++next) stages_[next] |= fresh.decided;
  }
  stage_count_ = next;
  if (later_stages_hold && !stages_[next - 1].Includes(decided_)) Append(decided_);
  if (stage_count_ > kMostStages) DropStagesThatAddLittle();
}

void MoveJudge::DropStagesThatAddLittle() {
  const int least_growth = std::max(1, 2 * all_.size().area() / kMostStages);
  int end = 1;
  int last_size = stages_.front().Count();
  for (CellSet& stage : std::span(stages_).first(stage_count_)) {
    const int size = stage.Count();
    if (size - last_size < least_growth) continue;
    last_size = size;
    std::swap(stages_[end++], stage);
  }
  stage_count_ = end;
}

}  // namespace noguess

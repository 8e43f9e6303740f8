#include "noguess/generator/mending/workbench.h"

#include <algorithm>

#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

CellSet Toggled(const CellSet& cells, const CellSet& changes) {
  return (cells - changes) | (changes - cells);
}

}  // namespace

Workbench::Workbench(Puzzle puzzle, const Mending& mending, const Deadline& deadline)
    : by_(mending.by),
      limits_(mending.limits),
      deadline_(deadline),
      puzzle_(std::move(puzzle)),
      on_paper_(puzzle_.is_on_paper()),
      has_ranges_(limits_.graded() || limits_.three_bv != kAnyThreeBv ||
                  limits_.levels.min > Level::kSingle),
      first_(puzzle_.mines.size()),
      in_zones_(puzzle_.mines.size()),
      sieve_(puzzle_.mines.size(), std::min(limits_.levels.max, Syllabus(limits_).highest()),
             ActiveKernels().sieve) {
  const auto& [mines, start, extra] = puzzle_;
  const Size& size = mines.size();
  first_.mines = mines;
  first_.open = CellSet(size, extra.given);
  first_.hidden = CellSet(size, extra.hidden);
  if (start) first_.open.Insert(*start);
  free_ = ~first_.open;
  if (!moves()) free_ -= mines;
  if (start && !CellSet::Around(size, *start).Intersects(mines))
    free_ -= CellSet::Around(size, *start);
  for (const Cell cell : mending.keep) free_.Erase(cell);
  for (size_t zone = 0; zone < extra.zones.size(); ++zone) {
    first_.zones.set(zone);
    for (const Cell cell : extra.zones[zone].cells) in_zones_.Insert(cell);
  }
  if (!extra.hidden.empty() || !extra.zones.empty())
    tracer_.emplace(size).sieve().SetZones(extra.zones);
}

CellSet Workbench::MinesWith(const CellSet& changes) const {
  return moves() ? Toggled(first_.mines, changes) : first_.mines;
}

Draft Workbench::DraftWith(const CellSet& changes) const {
  Draft draft = first_;
  draft.mines = MinesWith(changes);
  if (!moves()) draft.open |= changes;
  draft.hidden = on_paper_ ? ~(draft.mines | draft.open) | (first_.hidden & first_.open)
                           : first_.hidden - draft.mines;
  return draft;
}

Puzzle Workbench::PuzzleWith(const CellSet& changes) const {
  const Draft draft = DraftWith(changes);
  Puzzle puzzle{draft.mines, puzzle_.start, tracer_ ? tracer_->ExtraCluesOf(draft) : ExtraClues()};
  if (!moves() && !changes.Empty()) puzzle.start.reset();
  if (!puzzle.start) puzzle.extra.given = draft.open.Mask();
  return puzzle;
}

Order Workbench::OrderFor(const Puzzle& puzzle) const {
  Order order{.size = puzzle.mines.size(),
              .mines = puzzle.mines.Count(),
              .start = puzzle.start,
              .levels = limits_.levels,
              .three_bv = limits_.three_bv,
              .pattern = limits_.pattern,
              .known = limits_.known,
              .times = limits_.times,
              .drawn_zones = puzzle_.extra.zones};
  for (const Figure& figure : kFigures) {
    if (figure.counts != nullptr) order.*figure.counts = limits_.*figure.counts;
    if (figure.shares != nullptr) order.*figure.shares = limits_.*figure.shares;
  }
  if (tracer_) order.hidden = kAnyShare;
  if (!puzzle.start) order.given = kAnyAmount;
  return order;
}

int Workbench::Surplus(const CellSet& changes) const {
  return moves() ? changes.Count() - 2 * (changes & first_.mines).Count() : 0;
}

absl::Status Workbench::Count(int slowness) {
  work_ += int64_t{slowness} * first_.mines.size().cell_count();
  return deadline_.Checkpoint();
}

absl::StatusOr<CellSet> Workbench::Undecided(const Draft& draft) {
  NOGUESS_TRY(Count(tracer_ ? slowness_of_clues() : 1));
  CellSet decided = draft.open;
  sieve_.Restart();
  const absl::StatusOr<std::optional<Level>> level =
      tracer_ ? tracer_->Trace(draft, sieve_.highest(), ClueTracer::Logic::kComplete, deadline_)
              : sieve_.Run(draft.mines, decided, deadline_);
  if (!IsTooTangled(level.status())) NOGUESS_TRY(level.status());
  is_exact_ &= level.ok();
  if (level.ok() && *level) return CellSet(decided.size());
  return ~(tracer_ ? tracer_->sieve().decided() : decided);
}

absl::StatusOr<CellSet> Workbench::Stuck(const CellSet& changes, const CellSet* among) {
  Draft draft = DraftWith(changes);
  if (const std::vector<Cell> too_high = Overflowing(draft.mines); !too_high.empty()) {
    is_exact_ = false;
    NOGUESS_TRY(Count(1));
    return CellSet::Around(draft.mines.size(), too_high.front());
  }
  if (among != nullptr) draft.open = ~*among;
  return Undecided(draft);
}

absl::StatusOr<bool> Workbench::Wins(const CellSet& changes) {
  const Draft draft = DraftWith(changes);
  if (tracer_ ? !Overflowing(draft.mines).empty() : sieve_.HasCoinFlip(draft.mines, draft.open)) {
    NOGUESS_TRY(Count(1));
    return false;
  }
  NOGUESS_ASSIGN(const CellSet stuck, Undecided(draft));
  return stuck.Empty();
}

absl::StatusOr<std::optional<int>> Workbench::Grade(const CellSet& changes, int worst) {
  const Puzzle puzzle = PuzzleWith(changes);
  if (graded_.start != puzzle.start || (!grader_ && !clue_grader_)) {
    grader_.reset();
    clue_grader_.reset();
    graded_ = OrderFor(puzzle);
    if (graded_.has_extra_clues()) {
      clue_grader_.emplace(graded_, ClueTracer::Logic::kComplete)
          .tracer()
          .sieve()
          .SetZones(puzzle_.extra.zones);
    } else {
      grader_.emplace(graded_);
    }
  }
  NOGUESS_TRY(Count(grader_ ? 1 : slowness_of_clues()));
  if (grader_) {
    NOGUESS_ASSIGN(const auto grade,
                   grader_->Judge(puzzle.mines, puzzle.start.value_or(Cell()), worst, deadline_));
    return grade ? std::optional(grade->miss) : std::nullopt;
  }
  NOGUESS_ASSIGN(const auto grade, clue_grader_->Judge(DraftWith(changes), worst, deadline_));
  return grade ? std::optional(grade->misses.total()) : std::nullopt;
}

absl::StatusOr<int> Workbench::Miss(const CellSet& changes, int worst) {
  NOGUESS_ASSIGN(const bool wins, Wins(changes));
  if (!wins || !has_ranges_) return wins ? 0 : kHopeless;
  const absl::StatusOr<std::optional<int>> miss = Grade(changes, worst);
  if (!IsTooTangled(miss.status())) NOGUESS_TRY(miss.status());
  is_exact_ &= miss.ok();
  return miss.ok() ? miss->value_or(kHopeless) : kHopeless;
}

CellSet Workbench::GroupOf(Slot cell, const CellSet& stuck) const {
  CellSet group(stuck.size());
  group.Insert(cell);
  for (;;) {
    CellSet grown = Neighbourhood(Neighbourhood(group)) & stuck;
    if (grown == group) return group;
    group = std::move(grown);
  }
}

CellSet Workbench::NearRemedies(const CellSet& changes, const CellSet& stuck) const {
  const Draft draft = DraftWith(changes);
  const CellSet around = Neighbourhood(stuck) - stuck;
  if (!moves()) return (on_paper_ ? stuck | around : stuck) - draft.mines - draft.open;
  const CellSet seen = stuck & (Neighbourhood(around - draft.mines - draft.hidden) | in_zones_);
  return seen | (around & draft.mines);
}

absl::StatusOr<CellSet> Workbench::Remedies(const CellSet& changes, const CellSet& knot,
                                            Allowance left) {
  CellSet near = NearRemedies(changes, knot);
  const CellSet unseen = knot - near;
  if (!moves()) return near;
  // Of the cells that no clue sees, only the count of mines matters. So any can stand for all.
  const CellSet mines = MinesWith(changes);
  for (const auto& [cells, most] :
       {std::pair{unseen & mines, left.on_mines}, {unseen - mines, left.on_safe_cells}}) {
    CellSet more(knot.size());
    for (const Slot cell : cells.Slots()) {
      if (more.Count() == most) break;
      more.Insert(cell);
      NOGUESS_ASSIGN(const CellSet after, Stuck(Toggled(changes, more), &knot));
      if (after.Empty() || !after.Includes(knot - Toggled(mines, more))) return near | unseen;
    }
  }
  return near;
}

absl::Status Workbench::ForEachKnot(
    const CellSet& changes, const CellSet& stuck,
    const std::function<absl::StatusOr<bool>(const CellSet&)>& visit) {
  bool has_any = false;
  for (CellSet left = stuck; !left.Empty();) {
    const CellSet group = GroupOf(left.Slots().front(), stuck);
    if (group == stuck) break;
    left -= group;
    NOGUESS_ASSIGN(const CellSet knot, Stuck(changes, &group));
    if (knot.Empty()) continue;
    has_any = true;
    NOGUESS_ASSIGN(const bool goes_on, visit(knot));
    if (!goes_on) break;
  }
  // The total or a zone can tie groups together, of which each alone would be clear.
  return has_any || stuck.Empty() ? absl::OkStatus() : visit(stuck).status();
}

}  // namespace noguess

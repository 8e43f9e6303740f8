#include "noguess/generator/clues/drafter.h"

#include <algorithm>
#include <numeric>

#include "noguess/generator/clues/zones.h"
#include "noguess/generator/grading/moves.h"
#include "noguess/generator/search/finder.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

Drafter::Drafter(const Tools& tools, bool needs_each_given)
    : order_(tools.order),
      grader_(tools.grader),
      demands_(grader_.demands()),
      dealer_(tools.dealer),
      random_(tools.random),
      deadline_(tools.deadline),
      candidates_(tools.candidates),
      needs_each_given_(needs_each_given || order_.paper),
      first_open_(order_.size, order_.drawn_given),
      drawn_hidden_(order_.size, order_.drawn_hidden),
      fixed_(CellSet(order_.size, order_.drawn_mines) | CellSet(order_.size, order_.drawn_safe)) {
  if (order_.has_start()) {
    first_open_.Insert(Pick(StartsWithRoom(order_)));
    fixed_ |= Neighbourhood(first_open_);
  }
  std::vector<Zone> offered = OfferZones(order_, demands_.kinds, dealer_, random_);
  free_zones_ = static_cast<int>(offered.size() - order_.drawn_zones.size());
  if (offered != zones()) grader_.tracer().sieve().SetZones(std::move(offered));
  hidden_aim_ =
      order_.hides_most ? order_.safe_cells() : Between(demands_.hidden, order_.safe_cells());
}

absl::Status Drafter::Tick() {
  return ++candidates_ % 16 == 0 || order_.size.area() > 512 ? deadline_.Checkpoint()
                                                             : absl::OkStatus();
}

int Drafter::Between(Range<int> range, int most) {
  return range.min + random_.Below(std::max(std::min(range.max, most) - range.min, 0) + 1);
}

Draft Drafter::Deal() {
  Draft draft(order_.size);
  draft.mines = CellSet(order_.size, order_.drawn_mines) |
                dealer_.Deal(order_.mines - order_.drawn_mines.count(), fixed_, random_);
  draft.open = first_open_;
  draft.hidden = order_.paper ? ~(draft.mines | draft.open) | drawn_hidden_ : drawn_hidden_;
  for (int zone = free_zones_; zone < std::ssize(zones()); ++zone) draft.zones.set(zone);
  return draft;
}

void Drafter::Show(OneClue clue, bool is_shown, Draft& draft) const {
  const auto set = [slot = Slot(clue.index)](CellSet& cells, bool has) {
    has ? cells.Insert(slot) : cells.Erase(slot);
  };
  if (clue.kind == Kind::kZone) draft.zones[clue.index] = is_shown;
  if (clue.kind == Kind::kGiven) set(draft.open, is_shown);
  if (clue.kind == Kind::kNumber || (clue.kind == Kind::kGiven && order_.paper))
    set(draft.hidden, !is_shown);
}

void Drafter::Move(MineMove move, Draft& draft) const {
  draft.mines.Erase(move.from);
  draft.mines.Insert(move.to);
  if (draft.hidden.Contains(move.to) || order_.paper) draft.hidden.Insert(move.from);
  draft.hidden.Erase(move.to);
  draft.open.Erase(move.to);
}

std::vector<Drafter::OneClue> Drafter::Removable(const Draft& draft, const CellSet& area) {
  std::vector<OneClue> clues;
  const auto add = [&](Kind kind, const CellSet& cells) {
    const size_t first = clues.size();
    ((cells & area) - first_open_).ForEachSlot([&](Slot slot) {
      clues.push_back({kind, slot.index()});
    });
    Shuffle(std::span(clues).subspan(first), random_);
  };
  if (!order_.paper && demands_.hidden.max > order_.drawn_hidden.count())
    add(Kind::kNumber, ~(draft.mines | draft.hidden));
  add(Kind::kGiven, draft.open);
  const size_t first = clues.size();
  for (int zone = 0; zone < free_zones_; ++zone) {
    if (draft.zones[zone]) clues.push_back({Kind::kZone, zone});
  }
  Shuffle(std::span(clues).subspan(first), random_);
  return clues;
}

std::optional<Drafter::OneClue> Drafter::Missing(Kind kind, const Draft& draft,
                                                 const CellSet& cells) {
  if (kind == Kind::kZone) {
    std::vector<int> telling;
    for (int zone = 0; zone < free_zones_; ++zone) {
      if (!draft.zones[zone] && zones()[zone].CountIn(cells) > 0) telling.push_back(zone);
    }
    if (telling.empty()) return std::nullopt;
    // A count of 0 takes no thought, so it is the last resort.
    const auto is_empty = [&](int zone) { return zones()[zone].CountIn(draft.mines) == 0; };
    if (!std::ranges::all_of(telling, is_empty)) std::erase_if(telling, is_empty);
    return OneClue{kind, telling[random_.Below(static_cast<int>(telling.size()))]};
  }
  CellSet places(order_.size);
  if (kind == Kind::kNumber && !order_.paper)
    places = (Neighbourhood(cells) & draft.hidden) - cells - drawn_hidden_;
  if (kind == Kind::kGiven && demands_.given.max > order_.drawn_given.count()) {
    places =
        (order_.paper ? Neighbourhood(cells) - drawn_hidden_ : cells) - draft.mines - draft.open;
    // A 0 tells so much that it would leave the other given cells idle.
    const CellSet numbers = places & Neighbourhood(draft.mines);
    if (!numbers.Empty() && random_.Below(demands_.given.min > 1 ? 16 : 2) > 0) places = numbers;
  }
  if (places.Empty()) return std::nullopt;
  return OneClue{kind, Pick(places).index()};
}

std::optional<Drafter::OneClue> Drafter::AnyMissing(const Draft& draft, const CellSet& cells) {
  // First a kind that it has too few of, and last one that it can have no more of.
  const auto rank = [&](Kind kind) {
    const auto among = [](int count, Range<int> range) {
      return count < range.min ? 0 : count < range.max ? 1 : 2;
    };
    if (kind == Kind::kZone) return among(grader_.ZonesIn(draft), demands_.zones);
    if (kind == Kind::kGiven) return among(grader_.GivenIn(draft), demands_.given);
    return draft.hidden.Count() > demands_.hidden.min ? 1 : 2;
  };
  std::array kinds = {Kind::kNumber, Kind::kGiven, Kind::kZone};
  Shuffle(std::span<Kind>(kinds), random_);
  for (int wanted = 0; wanted <= 2; ++wanted) {
    for (const Kind kind : kinds) {
      if (rank(kind) != wanted) continue;
      if (const std::optional<OneClue> clue = Missing(kind, draft, cells)) return clue;
    }
  }
  return std::nullopt;
}

absl::StatusOr<bool> Drafter::Mend(Draft& draft, CellSet& changed) {
  for (;;) {
    NOGUESS_TRY(Tick());
    NOGUESS_ASSIGN(const bool wins, grader_.Wins(draft, deadline_));
    if (wins) return true;
    const std::optional<OneClue> clue = AnyMissing(draft, ~grader_.tracer().sieve().decided());
    if (!clue) return false;
    Show(*clue, true, draft);
    if (clue->kind != Kind::kZone) changed.Insert(Slot(clue->index));
  }
}

absl::StatusOr<bool> Drafter::Repair(Draft& draft) {
  const ClueSieve& sieve = grader_.tracer().sieve();
  Draft best = draft;
  for (int zone = 0; zone < free_zones_; ++zone) best.zones.set(zone);
  Draft tried = best;
  CellSet undecided = CellSet::All(order_.size);
  for (int idle = 0; idle < 64 + order_.size.area(); ++idle) {
    NOGUESS_TRY(Tick());
    NOGUESS_ASSIGN(const bool wins, grader_.Wins(tried, deadline_));
    if (wins) {
      tried.zones = draft.zones;
      draft = std::move(tried);
      return true;
    }
    const CellSet left = ~sieve.decided();
    if (left.Count() < undecided.Count()) idle = 0;
    if (left.Count() <= undecided.Count()) std::tie(best, undecided) = std::pair(tried, left);
    const CellSet free = ~fixed_;
    const CellSet front = free & undecided & Neighbourhood(~(undecided | best.mines));
    if (!free.Intersects(best.mines) || best.mines.Includes(free)) break;
    const Cell cell = dealer_.Pick(front.Empty() ? free : front, random_);
    const bool is_mine = best.mines.Contains(cell);
    const Cell other = dealer_.Pick(is_mine ? free - best.mines : free & best.mines, random_);
    Move(is_mine ? MineMove{cell, other} : MineMove{other, cell}, tried = best);
  }
  return false;
}

absl::StatusOr<bool> Drafter::Strip(Graded& graded, std::vector<OneClue>& clues) {
  std::vector<OneClue> later;
  bool took_any = false;
  Draft& draft = graded.draft;
  for (const OneClue clue : clues) {
    if (clue.kind == Kind::kNumber && draft.hidden.Count() >= hidden_aim_) continue;
    const bool must_be_needed =
        clue.kind == Kind::kZone || (clue.kind == Kind::kGiven && needs_each_given_);
    Show(clue, false, draft);
    NOGUESS_TRY(Tick());
    NOGUESS_ASSIGN(
        const std::optional<ClueGrader::Grade> grade,
        grader_.Judge(draft, must_be_needed ? ClueGrader::kAnyMiss : graded.miss(), deadline_));
    if (grade && (grade->misses.total() <= graded.miss() || grade->level <= graded.grade.level)) {
      graded.grade = *grade;
      took_any = true;
      continue;
    }
    Show(clue, true, draft);
    if (!grader_.tracer().is_stuck()) later.push_back(clue);
  }
  clues = std::move(later);
  return took_any;
}

absl::StatusOr<std::optional<Drafter::Graded>> Drafter::MendAndStrip(Draft draft, CellSet changed) {
  NOGUESS_ASSIGN(const bool wins, Mend(draft, changed));
  if (!wins) return std::nullopt;
  NOGUESS_ASSIGN(const auto grade, grader_.Judge(draft, ClueGrader::kAnyMiss, deadline_));
  if (!grade) return std::nullopt;
  Graded graded{std::move(draft), *grade};
  std::vector<OneClue> clues = Removable(graded.draft, Neighbourhood(changed));
  NOGUESS_TRY(Strip(graded, clues).status());
  return graded;
}

absl::StatusOr<std::optional<Drafter::Graded>> Drafter::First() {
  // Clues that are there before any number is hidden come to be needed.
  constexpr int kMostSpareZones = 6, kMostSpareGiven = 8;
  Draft draft = Deal();
  if (demands_.given.max == order_.drawn_given.count()) {
    NOGUESS_ASSIGN(const bool wins, Repair(draft));
    if (!wins) return std::nullopt;
  }
  const CellSet all = CellSet::All(order_.size);
  const auto add = [&](Kind kind, int count) {
    for (; count > 0; --count) {
      if (const std::optional<OneClue> clue = Missing(kind, draft, all)) Show(*clue, true, draft);
    }
  };
  add(Kind::kZone,
      Between({std::min(demands_.zones.min + 2, demands_.zones.max), demands_.zones.max},
              demands_.zones.min + kMostSpareZones) -
          grader_.ZonesIn(draft));
  add(Kind::kGiven,
      Between(demands_.given, demands_.given.min + kMostSpareGiven) - grader_.GivenIn(draft));
  return MendAndStrip(std::move(draft), all);
}

absl::StatusOr<std::optional<Drafter::Graded>> Drafter::Changed(const Draft& draft) {
  NOGUESS_TRY(Tick());
  Draft next = draft;
  CellSet changed(order_.size);
  std::optional<OneClue> clue;
  const int way = random_.Below(8);
  if (way < 5) {
    const std::optional<MineMove> move = DrawStep(draft.mines, fixed_, dealer_, random_);
    if (!move) return std::nullopt;
    Move(*move, next);
    changed.Insert(move->from);
    changed.Insert(move->to);
  } else if (way < 7) {
    const std::vector<OneClue> clues = Removable(draft, CellSet::All(order_.size));
    if (clues.empty()) return std::nullopt;
    clue = clues[random_.Below(static_cast<int>(clues.size()))];
    Show(*clue, false, next);
  } else {
    changed.Insert(Pick(CellSet::All(order_.size)));
    clue = AnyMissing(draft, changed);
    if (!clue) return std::nullopt;
    Show(*clue, true, next);
  }
  if (clue && clue->kind != Kind::kZone) changed.Insert(Slot(clue->index));
  if (clue && clue->kind == Kind::kZone) {
    for (const Cell cell : zones()[clue->index].cells) changed.Insert(cell);
  }
  if (const CellSet spare = next.hidden - drawn_hidden_;
      next.hidden.Count() > demands_.hidden.max && !spare.Empty())
    next.hidden.Erase(Pick(spare));
  return MendAndStrip(std::move(next), std::move(changed));
}

absl::Status Drafter::Finish(Graded& graded) {
  std::vector<OneClue> clues = Removable(graded.draft, CellSet::All(order_.size));
  for (bool took_any = true; took_any;) {
    NOGUESS_ASSIGN(took_any, Strip(graded, clues));
  }
  if (graded.miss() > 0) return absl::OkStatus();
  std::vector<int> doubtful;
  for (int zone = 0; zone < std::ssize(zones()); ++zone) {
    const bool is_in_doubt =
        zone < free_zones_ ? graded.grade.level > Level::kPair : demands_.kinds.colours;
    if (graded.draft.zones[zone] && is_in_doubt) doubtful.push_back(zone);
  }
  NOGUESS_ASSIGN(const int idle,
                 grader_.CountIdleZones(graded.draft, doubtful, graded.grade.level, deadline_));
  graded.grade.misses.Set(Misses::kIdleZones, idle);
  return absl::OkStatus();
}

}  // namespace noguess

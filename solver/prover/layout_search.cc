#include "noguess/solver/prover/layout_search.h"

#include <algorithm>

#include "noguess/solver/status/status_macros.h"

namespace noguess {

LayoutSearch::LayoutSearch(const Size& size, std::span<const Clue> clues) : frontier_(size) {
  frontier_.Arrange(clues);
  for (const Clue& clue : clues) counts_.push_back({{}, {clue.size() - clue.need, clue.need}});
  watches_.resize(2 * static_cast<size_t>(frontier_.cell_count()));
  is_possible_.resize(watches_.size());
  for (int rank = 0; rank < frontier_.group_count(); ++rank) {
    const Group& group = frontier_.group(rank);
    for (int member = 0; member < group.size; ++member) {
      const auto place = static_cast<int>(places_.size());
      places_.push_back({.counts = group.clues, .claim = 2 * place});
      for (const int count : group.clues) counts_[count].places.push_back(place);
      if (member > 0) AddClause({{2 * place, 2 * place - 1}});
    }
  }
  for (int place = frontier_.cell_count() - 1; place >= 0; --place) Promote(place);
  next_to_choose_ = newest_;
  most_clauses_ += clauses_.size();
}

absl::StatusOr<LayoutSearch::Result> LayoutSearch::Run(int dead_ends, Facts& facts,
                                                       const Deadline& deadline) {
  dead_ends_left_ = dead_ends;
  if (!has_layout_) {
    NOGUESS_ASSIGN(const Result first, Find(-1, deadline));
    if (first != Result::kDone) return first;
    has_layout_ = true;
  }
  for (int rank = 0, first = 0; rank < frontier_.group_count(); ++rank) {
    const Group& group = frontier_.group(rank);
    // As mines come first, these two say that the group has any mine, and any safe cell.
    for (const Claim wanted : {2 * first + 1, 2 * (first + group.size - 1)}) {
      if (is_possible_[wanted]) continue;
      NOGUESS_ASSIGN(const Result result, Find(wanted, deadline));
      if (result == Result::kNotYet) return result;
      if (result == Result::kDone) continue;
      for (const Slot slot : group.cells())
        (wanted % 2 == 1 ? facts.safe : facts.mines).Insert(slot);
    }
    first += group.size;
  }
  return Result::kDone;
}

absl::StatusOr<LayoutSearch::Result> LayoutSearch::Find(Claim wanted, const Deadline& deadline) {
  constexpr int kDeadEndsBetweenRestarts = 128;
  NOGUESS_TRY(deadline.Checkpoint());
  BackTo(0);
  for (;;) {
    if (!FollowAll()) {
      if (depth() == 0) return Result::kNoLayout;
      Learn();
      if (--dead_ends_left_ % kDeadEndsBetweenRestarts != 0) continue;
      BackTo(0);
      if (dead_ends_left_ <= 0) return Result::kNotYet;
      NOGUESS_TRY(ForgetWorstClauses(deadline));
      NOGUESS_TRY(deadline.Checkpoint());
      continue;
    }
    if (wanted >= 0 && Holds(wanted ^ 1)) return Result::kNoLayout;
    while (next_to_choose_ >= 0 && places_[next_to_choose_].is_set)
      next_to_choose_ = places_[next_to_choose_].earlier;
    if (next_to_choose_ < 0) break;
    choices_.push_back(trail_.size());
    Set(wanted >= 0 && !Holds(wanted) ? wanted : places_[next_to_choose_].claim, kChosen);
  }
  for (const Claim claim : trail_) is_possible_[claim] = true;
  return Result::kDone;
}

void LayoutSearch::Set(Claim claim, Cause cause) {
  Place& place = places_[claim / 2];
  place.is_set = true;
  place.claim = claim;
  place.depth = depth();
  place.turn = static_cast<int>(trail_.size());
  place.cause = cause;
  trail_.push_back(claim);
}

void LayoutSearch::AddClause(Clause clause) {
  const auto index = static_cast<int>(clauses_.size());
  watches_[clause.claims[0]].push_back({index, clause.claims[1]});
  watches_[clause.claims[1]].push_back({index, clause.claims[0]});
  clauses_.push_back(std::move(clause));
}

bool LayoutSearch::FollowAll() {
  while (followed_ < trail_.size()) {
    const Claim claim = trail_[followed_++];
    if (!FollowCounts(claim) || !FollowClauses(claim)) return false;
  }
  return true;
}

bool LayoutSearch::FollowCounts(Claim claim) {
  const int value = claim % 2;
  const std::span<const int> own = places_[claim / 2].counts;
  for (const int index : own) --counts_[index].room[value];
  for (const int index : own) {
    const Count& count = counts_[index];
    if (count.room[value] > 0) continue;
    causes_.clear();
    for (const int place : count.places) {
      if (!places_[place].is_set) Set(2 * place + 1 - value, index);
      if (Holds(2 * place + value)) causes_.push_back(2 * place + value);
    }
    if (count.room[value] < 0) return false;
  }
  return true;
}

bool LayoutSearch::FollowClauses(Claim claim) {
  const Claim failed = claim ^ 1;
  std::vector<Watch>& watches = watches_[failed];
  for (size_t at = 0; at < watches.size();) {
    if (Holds(watches[at].other)) {
      ++at;
      continue;
    }
    const int index = watches[at].clause;
    std::vector<Claim>& claims = clauses_[index].claims;
    if (claims[0] == failed) std::swap(claims[0], claims[1]);
    watches[at].other = claims[0];
    if (Holds(claims[0])) continue;
    const auto open = std::find_if(claims.begin() + 2, claims.end(),
                                   [&](Claim each) { return !Holds(each ^ 1); });
    if (open != claims.end()) {
      std::swap(claims[1], *open);
      watches_[claims[1]].push_back(watches[at]);
      watches[at] = watches.back();
      watches.pop_back();
    } else if (Holds(claims[0] ^ 1)) {
      causes_.clear();
      for (const Claim each : claims) causes_.push_back(each ^ 1);
      return false;
    } else {
      Set(claims[0], ~index);
    }
  }
  return true;
}

void LayoutSearch::ListCauses(int place, std::vector<Claim>& causes) const {
  const Place& forced = places_[place];
  causes.clear();
  if (forced.cause < 0) {
    for (const Claim each : clauses_[~forced.cause].claims) {
      if (each != forced.claim) causes.push_back(each ^ 1);
    }
    return;
  }
  for (const int other : counts_[forced.cause].places) {
    const Claim claim = 2 * other + 1 - forced.claim % 2;
    if (Holds(claim) && places_[other].turn < forced.turn) causes.push_back(claim);
  }
}

// Goes back through the causes of a dead end until only one is from the last choice, and learns
// that those cannot all hold.
void LayoutSearch::Learn() {
  std::vector<Claim> learnt = {0};
  std::vector<int> marked;
  size_t turn = trail_.size();
  for (int from_last_choice = 0;; ListCauses(trail_[turn] / 2, causes_)) {
    for (const Claim cause : causes_) {
      Place& place = places_[cause / 2];
      if (place.depth == 0 || std::exchange(place.is_marked, true)) continue;
      marked.push_back(cause / 2);
      if (place.depth == depth()) ++from_last_choice;
      if (place.depth < depth()) learnt.push_back(cause ^ 1);
    }
    while (!places_[trail_[--turn] / 2].is_marked) {
    }
    if (--from_last_choice == 0) break;
  }
  learnt[0] = trail_[turn] ^ 1;
  const auto follows_from_the_rest = [&](Claim claim) {
    if (places_[claim / 2].cause == kChosen) return false;
    ListCauses(claim / 2, causes_);
    return std::ranges::all_of(causes_, [&](Claim cause) {
      return places_[cause / 2].is_marked || places_[cause / 2].depth == 0;
    });
  };
  learnt.erase(std::remove_if(learnt.begin() + 1, learnt.end(), follows_from_the_rest),
               learnt.end());
  std::sort(learnt.begin() + 1, learnt.end(),
            [&](Claim a, Claim b) { return places_[a / 2].turn > places_[b / 2].turn; });
  std::ranges::sort(marked, {}, [&](int place) { return places_[place].stamp; });
  for (const int place : marked) {
    places_[place].is_marked = false;
    Promote(place);
  }
  int span = 1;
  for (size_t i = 1; i < learnt.size(); ++i)
    span += places_[learnt[i] / 2].depth != places_[learnt[i - 1] / 2].depth ? 1 : 0;
  BackTo(learnt.size() == 1 ? 0 : places_[learnt[1] / 2].depth);
  Set(learnt[0], ~static_cast<int>(clauses_.size()));
  if (learnt.size() > 1) AddClause({std::move(learnt), span});
}

void LayoutSearch::Promote(int place) {
  Place& own = places_[place];
  own.stamp = ++stamps_;
  if (place == newest_) return;
  if (own.earlier >= 0) places_[own.earlier].later = own.later;
  if (own.later >= 0) places_[own.later].earlier = own.earlier;
  if (newest_ >= 0) places_[newest_].later = place;
  own.earlier = std::exchange(newest_, place);
  own.later = -1;
}

void LayoutSearch::BackTo(int to_depth) {
  if (to_depth >= depth()) return;
  for (; trail_.size() > choices_[to_depth]; trail_.pop_back()) {
    Place& place = places_[trail_.back() / 2];
    place.is_set = false;
    if (next_to_choose_ < 0 || place.stamp > places_[next_to_choose_].stamp)
      next_to_choose_ = trail_.back() / 2;
    if (trail_.size() > followed_) continue;
    for (const int count : place.counts) ++counts_[count].room[place.claim % 2];
  }
  followed_ = std::min(followed_, trail_.size());
  choices_.resize(to_depth);
}

// Only with no choice made, since then no claim needs its cause.
absl::Status LayoutSearch::ForgetWorstClauses(const Deadline& deadline) {
  constexpr size_t kMostClaims = size_t{4} << 20;
  size_t claims = 0;
  for (const Clause& clause : clauses_) claims += clause.claims.size();
  NOGUESS_TRY(memory_.Raise(2 * claims * sizeof(Claim), deadline));
  if (clauses_.size() < most_clauses_ && claims < kMostClaims) return absl::OkStatus();
  std::vector<Clause> old = std::exchange(clauses_, {});
  std::ranges::stable_sort(old, {}, &Clause::span);
  for (std::vector<Watch>& watches : watches_) watches.clear();
  for (size_t rank = 0; rank < old.size(); ++rank) {
    // Those that put twins in order span no choice, and must stay.
    if (old[rank].span == 0 || 2 * rank < old.size()) AddClause(std::move(old[rank]));
  }
  most_clauses_ += most_clauses_ / 16;
  return absl::OkStatus();
}

}  // namespace noguess

#include "noguess/solver/sieve/clue_sieve.h"

#include <algorithm>

namespace noguess {

void ClueSieve::Lists::Assign(const std::vector<std::vector<Id>>& lists) {
  ends.assign(1, 0);
  ids.clear();
  for (const std::vector<Id>& list : lists) {
    ids.insert(ids.end(), list.begin(), list.end());
    ends.push_back(static_cast<int>(ids.size()));
  }
}

ClueSieve::ClueSieve(const Size& size)
    : first_zone_(static_cast<Id>(CellSet(size).slot_end().index())),
      laid_(size),
      decided_(size),
      sides_(first_zone_) {
  SetZones({});
}

void ClueSieve::SetZones(std::vector<Zone> zones) {
  zones_ = std::move(zones);
  total_ = static_cast<Id>(first_zone_ + zones_.size());
  std::vector<std::vector<Id>> cells_of(total_ + 1), clues_of(first_zone_);
  const auto join = [&](int clue, Slot cell) {
    cells_of[clue].push_back(static_cast<Id>(cell.index()));
    if (clue != total_) clues_of[cell.index()].push_back(static_cast<Id>(clue));
  };
  const CellSet all = CellSet::All(laid_.size());
  laid_cells_.assign(first_zone_, kNone);
  all.ForEachSlot([&](Slot cell) {
    laid_cells_[cell.index()] = kSafe;
    join(total_, cell);
    all.ForEachAround(cell, [&](Slot near) {
      if (near != cell) join(cell.index(), near);
    });
  });
  for (int zone = 0; zone < std::ssize(zones_); ++zone) {
    for (const Cell cell : zones_[zone].cells) join(first_zone_ + zone, all.SlotOf(cell));
  }
  cells_of_.Assign(cells_of);
  clues_of_.Assign(clues_of);
  laid_.Clear();
  laid_left_.clear();
  for (const std::vector<Id>& cells : cells_of)
    laid_left_.push_back({static_cast<uint16_t>(cells.size()), 0});
}

void ClueSieve::Lay(const CellSet& mines) {
  if (mines == laid_) return;
  ((mines - laid_) | (laid_ - mines)).ForEachSlot([&](Slot slot) {
    const int more = mines.Contains(slot) ? 1 : -1;
    const auto count = [&](Id clue) {
      laid_left_[clue].mines += more;
      laid_left_[clue].safe -= more;
    };
    laid_cells_[slot.index()] = more > 0 ? kMine : kSafe;
    std::ranges::for_each(clues_of_[slot.index()], count);
    count(total_);
  });
  laid_ = mines;
}

void ClueSieve::Begin(const Draft& draft, const CellSet& cells) {
  Lay(draft.mines);
  draft_ = &draft;
  decided_.Clear();
  left_ = laid_left_;
  cells_ = laid_cells_;
  is_shown_.assign(total_ + 1, 0);
  listed_.assign(total_ + 1, 0);
  for (std::vector<Id>& list : changed_) list.clear();
  for (Id zone = first_zone_; zone < total_; ++zone) {
    is_shown_[zone] = draft.zones[zone - first_zone_] ? 1 : 0;
    Notice(zone);
  }
  Take(cells);
}

void ClueSieve::Take(const CellSet& cells) {
  cells.ForEachSlot([&](Slot slot) {
    if (cells_[slot.index()] != kNone) Decide(static_cast<Id>(slot.index()));
  });
  ApplySingles();
}

inline void ClueSieve::Notice(Id clue) {
  if ((is_shown_[clue] & ~listed_[clue]) == 0) return;
  listed_[clue] |= 1;
  changed_[1].push_back(clue);
}

void ClueSieve::Decide(Id cell) {
  const bool is_safe = std::exchange(cells_[cell], kNone) == kSafe;
  const auto part = is_safe ? &Left::safe : &Left::mines;
  decided_.Insert(Slot(cell));
  --(left_[total_].*part);
  for (const Id clue : clues_of_[cell]) {
    --(left_[clue].*part);
    Notice(clue);
  }
  if (!is_safe || draft_->hidden.Contains(Slot(cell))) return;
  is_shown_[cell] = 1;
  Notice(cell);
}

void ClueSieve::ApplySingles() {
  std::vector<Id>& pending = changed_[1];
  // By index, as it grows.
  for (size_t next = 0; next < pending.size();) {
    const Id clue = pending[next++];
    const auto [safe, mines] = left_[clue];
    if (safe != 0 && mines != 0) {
      if ((listed_[clue] & 2) == 0) changed_[2].push_back(clue);
      listed_[clue] = (listed_[clue] | 2) & ~1;
    } else if (safe != 0 || mines != 0) {
      // It stays listed, as it has no more to say.
      for (const Id cell : cells_of_[clue]) {
        if (cells_[cell] != kNone) Decide(cell);
      }
    }
  }
  pending.clear();
}

int ClueSieve::CountLiveClues() const {
  int live = 0;
  for (Id clue = 0; clue < total_; ++clue) live += IsLive(clue) ? 1 : 0;
  return live;
}

int ClueSieve::FindSums(Level level, CellSet& found, const Visitor& visit) {
  found.Clear();
  found_ = &found;
  visit_ = &visit;
  const int longest = level == Level::kPair ? 2 : kLongestSum;
  for (size_ = level == Level::kPair    ? 2
               : level == Level::kChain ? 3
                                        : 1;
       size_ <= longest; ++size_) {
    if (level == Level::kCount) {
      for (const Side side : {kNeeding, kSupplying}) Try(total_, side);
    } else {
      FindSumsOfSize(size_);
    }
    if (!found.Empty()) return size_;
  }
  return 0;
}

// A sum that has come to decide has a clue that has changed.
void ClueSieve::FindSumsOfSize(int size) {
  const int own_bit = 1 << (size - 1), next_bit = 2 * own_bit;
  for (const Id clue : changed_[size]) {
    listed_[clue] &= ~own_bit;
    if (!IsLive(clue)) continue;
    for (const Side side : {kNeeding, kSupplying}) Try(clue, side);
    if (size == kLongestSum || (listed_[clue] & next_bit) != 0) continue;
    listed_[clue] |= next_bit;
    changed_[size + 1].push_back(clue);
  }
  changed_[size].clear();
}

void ClueSieve::Try(Id clue, Side side) {
  const std::span<const Id> cells = cells_of_[clue];
  const bool is_last = member_count_ + 1 == size_;
  for (const Id cell : cells) {
    if (cells_[cell] == kNone) continue;
    if ((sides_[cell] & side) != 0 || (is_last && sides_[cell] == 0 && cells_[cell] != side))
      return;
  }
  members_[member_count_++] = {clue, side};
  for (const Id cell : cells) sides_[cell] ^= cells_[cell] != kNone ? side : 0;
  Grow();
  for (const Id cell : cells) sides_[cell] ^= cells_[cell] != kNone ? side : 0;
  --member_count_;
}

void ClueSieve::Grow() {
  const auto members = std::span(members_).first(member_count_);
  for (const auto& [member, side] : members) {
    const auto other_side = static_cast<Side>(kNeeding + kSupplying - side);
    for (const Id cell : cells_of_[member]) {
      if (cells_[cell] != other_side || sides_[cell] != side) continue;
      if (member_count_ == size_) return;
      for (const Id clue : clues_of_[cell]) {
        if (IsLive(clue) && std::ranges::count(members, clue, &std::pair<Id, Side>::first) == 0)
          Try(clue, other_side);
      }
      return;
    }
  }
  Report();
}

void ClueSieve::Report() {
  Found sum;
  if (*visit_) sum.cells = CellSet(laid_.size());
  for (const auto& [clue, side] : std::span(members_).first(member_count_)) {
    (side == kNeeding ? sum.needed : sum.supplied) += left_[clue].mines;
    sum.cites_zone |= clue >= first_zone_ && clue != total_;
    sum.reduced |= left_[clue].mines < laid_left_[clue].mines;
    for (const Id cell : cells_of_[clue]) {
      if (sides_[cell] != side) continue;
      found_->Insert(Slot(cell));
      if (*visit_) sum.cells.Insert(Slot(cell));
    }
  }
  if (*visit_ && !sum.cells.Empty()) (*visit_)(std::move(sum));
}

}  // namespace noguess

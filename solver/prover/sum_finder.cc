#include "noguess/solver/prover/sum_finder.h"

#include <algorithm>
#include <array>

#include "noguess/solver/status/memory_meter.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

class SumFinder {
 public:
  SumFinder(std::span<const Clue> clues, const Clue* total, const std::function<void(Sum)>& visit,
            const Deadline& deadline)
      : has_total_(total != nullptr), visit_(visit), deadline_(deadline) {
    for (const Clue& clue : clues) terms_.push_back({&clue});
    if (has_total_) terms_.push_back({total});
  }

  absl::StatusOr<int> Run(int longest) {
    NOGUESS_TRY(FindMeetings());
    const int last = static_cast<int>(terms_.size()) - 1;
    for (size_ = has_total_ ? 1 : 2; size_ <= longest; ++size_) {
      if (has_total_) {
        for (const Side side : {kNeeding, kSupplying}) Try(last, side, 0);
      } else {
        for (first_needing_ = 0; first_needing_ <= last; ++first_needing_)
          Try(first_needing_, kNeeding, 0);
      }
      NOGUESS_TRY(status_);
      if (has_found_) return size_;
    }
    return 0;
  }

 private:
  enum Side : uint8_t { kNeeding, kSupplying };
  struct Meeting {
    int other;
    int cells;
  };
  struct Term {
    const Clue* clue;
    // With each other clue that shares a cell.
    int first_meeting = 0;
    int end_meeting = 0;
    int most_shared = 0;
    // Its cells that the members of each side have.
    std::array<int, 2> shared{};
    bool is_member = false;
  };
  struct Member {
    int term;
    Side side;
  };

  static Side Opposite(Side side) { return side == kNeeding ? kSupplying : kNeeding; }

  std::span<const Meeting> MeetingsOf(const Term& term) const {
    return std::span(meetings_).subspan(term.first_meeting, term.end_meeting - term.first_meeting);
  }

  absl::Status FindMeetings() {
    std::vector<std::pair<Slot, int>> places;
    for (int term = 0; term < std::ssize(terms_); ++term) {
      for (const Slot cell : terms_[term].clue->cells) places.emplace_back(cell, term);
    }
    std::ranges::sort(places);
    std::vector<int> shared(terms_.size());
    for (int index = 0; index < std::ssize(terms_); ++index) {
      Term& term = terms_[index];
      term.first_meeting = static_cast<int>(meetings_.size());
      for (const Slot cell : term.clue->cells) {
        for (auto place = std::ranges::lower_bound(places, std::pair(cell, 0));
             place != places.end() && place->first == cell; ++place) {
          if (place->second != index && shared[place->second]++ == 0)
            meetings_.push_back({place->second, 0});
        }
      }
      term.end_meeting = static_cast<int>(meetings_.size());
      for (Meeting& meeting : std::span(meetings_).subspan(term.first_meeting)) {
        meeting.cells = std::exchange(shared[meeting.other], 0);
        term.most_shared = std::max(term.most_shared, meeting.cells);
      }
      NOGUESS_TRY(memory_.Raise(meetings_.capacity() * sizeof(Meeting), deadline_));
    }
    return deadline_.Checkpoint();
  }

  // How many more of its cells the other side must have: its safe cells, or else its mines.
  int Lack(const Term& term, Side side) const {
    const Clue& clue = *term.clue;
    return (side == kNeeding ? clue.size() - clue.need : clue.need) - term.shared[Opposite(side)];
  }

  // `spare` is how many of the needing side's own cells the members so far leave room to be safe.
  void Try(int index, Side side, int spare) {
    Term& term = terms_[index];
    if (term.is_member || term.shared[side] > 0 || (side == kNeeding && index < first_needing_))
      return;
    const int lack = Lack(term, side);
    const int more = size_ - 1 - static_cast<int>(members_.size());
    if (lack > more * term.most_shared || (more == 0 && spare + lack != 0)) return;
    members_.push_back({index, side});
    if (more == 0) {
      Report();
    } else {
      Count(term, side, 1);
      Grow(spare + lack);
      Count(term, side, -1);
    }
    members_.pop_back();
  }

  void Count(Term& term, Side side, int sign) {
    term.is_member = sign > 0;
    for (const auto [other, cells] : MeetingsOf(term)) terms_[other].shared[side] += sign * cells;
  }

  // A member that lacks cells must get some from a further one. Only if none does can it be any.
  void Grow(int spare) {
    constexpr int kNodesBetweenChecks = 4096;
    if (++nodes_ % kNodesBetweenChecks == 0) status_.Update(deadline_.Checkpoint());
    if (!status_.ok()) return;
    const auto members = members_;
    const auto* lacking = std::ranges::find_if(
        members, [&](Member each) { return Lack(terms_[each.term], each.side) > 0; });
    for (const Member& member : members) {
      if (lacking != members.end() && lacking != &member) continue;
      for (const Meeting meeting : MeetingsOf(terms_[member.term]))
        Try(meeting.other, Opposite(member.side), spare);
    }
  }

  void Report() {
    Sum sum;
    std::array<std::vector<Slot>, 2> cells;
    for (const auto [index, side] : members_) {
      const Clue& clue = *terms_[index].clue;
      cells[side].insert(cells[side].end(), clue.cells.begin(), clue.cells.end());
      if (has_total_ && index + 1 == std::ssize(terms_)) {
        sum.total = side == kNeeding ? Sum::Total::kNeeds : Sum::Total::kSupplies;
      } else {
        (side == kNeeding ? sum.needing : sum.supplying).push_back(clue.id);
      }
    }
    for (std::vector<Slot>& each : cells) std::ranges::sort(each);
    std::ranges::set_difference(cells[kNeeding], cells[kSupplying], std::back_inserter(sum.mines));
    std::ranges::set_difference(cells[kSupplying], cells[kNeeding], std::back_inserter(sum.safe));
    if (sum.mines.empty() && sum.safe.empty()) return;
    has_found_ = true;
    visit_(std::move(sum));
  }

  bool has_total_;
  const std::function<void(Sum)>& visit_;
  const Deadline& deadline_;
  // The total, if any, is the last.
  std::vector<Term> terms_;
  std::vector<Meeting> meetings_;
  MemoryClaim memory_;
  absl::InlinedVector<Member, kLongestSum> members_;
  int size_ = 0;
  int first_needing_ = 0;
  int64_t nodes_ = 0;
  bool has_found_ = false;
  absl::Status status_;
};

}  // namespace

absl::StatusOr<int> FindSmallestSums(std::span<const Clue> clues, const Clue* total, int longest,
                                     const std::function<void(Sum)>& visit,
                                     const Deadline& deadline) {
  return SumFinder(clues, total, visit, deadline).Run(longest);
}

}  // namespace noguess

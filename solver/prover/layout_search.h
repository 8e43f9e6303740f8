#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "noguess/solver/deadline.h"
#include "noguess/solver/prover/frontier.h"
#include "noguess/solver/status/memory_meter.h"

namespace noguess {

// Complete logic for clues that cross too often for a Diagram, as rows and columns do. It cannot
// count layouts. It finds any one, and then for each cell looks for another that differs there.
//
// From each dead end it learns a clause, as a SAT solver does. Cells that lie in the same clues
// take their mines in order, so that no way to swap them is tried.
class LayoutSearch {
 public:
  enum class Result : uint8_t { kDone, kNoLayout, kNotYet };

  // No single clue may decide a cell.
  LayoutSearch(const Size& size, std::span<const Clue> clues);

  // Goes on for about so many more dead ends. Once done, it adds all that is certain to `facts`.
  absl::StatusOr<Result> Run(int dead_ends, Facts& facts, const Deadline& deadline);

 private:
  // Twice the number of a cell says that it is safe, and one more that it is a mine.
  using Claim = int;
  // What forced a claim: a count by its number, or a clause by the complement of its own.
  using Cause = int;
  static constexpr Cause kChosen = 1 << 30;

  struct Place {
    std::span<const int> counts;
    bool is_set = false;
    // While it is not set, what it was last.
    Claim claim = 0;
    int depth = 0;
    int turn = 0;
    Cause cause = kChosen;
    bool is_marked = false;
    // The places that took part in a dead end last are chosen first.
    int earlier = -1;
    int later = -1;
    int64_t stamp = 0;
  };
  struct Count {
    std::vector<int> places;
    // How many more may be safe, and how many more mines.
    std::array<int, 2> room;
  };
  struct Clause {
    // One of them holds. The first two are watched.
    std::vector<Claim> claims;
    // How many choices it spans. The fewer, the more it is worth.
    int span = 0;
  };
  struct Watch {
    int clause;
    // While this holds, so does the clause.
    Claim other;
  };

  bool Holds(Claim claim) const {
    return places_[claim / 2].is_set && places_[claim / 2].claim == claim;
  }
  int depth() const { return static_cast<int>(choices_.size()); }

  // Whether some layout has `wanted`, or any if that is below 0. It leaves that layout set.
  absl::StatusOr<Result> Find(Claim wanted, const Deadline& deadline);
  void Set(Claim claim, Cause cause);
  void AddClause(Clause clause);
  // Returns false at a dead end, whose claims are then in `causes_`.
  bool FollowAll();
  bool FollowCounts(Claim claim);
  bool FollowClauses(Claim claim);
  // The claims that forced that of `place`.
  void ListCauses(int place, std::vector<Claim>& causes) const;
  void Learn();
  void Promote(int place);
  void BackTo(int to_depth);
  absl::Status ForgetWorstClauses(const Deadline& deadline);

  Frontier frontier_;
  std::vector<Place> places_;
  std::vector<Count> counts_;
  std::vector<Clause> clauses_;
  // By the claim that a clause watches.
  std::vector<std::vector<Watch>> watches_;
  std::vector<Claim> trail_;
  // The length of the trail before each choice.
  std::vector<size_t> choices_;
  size_t followed_ = 0;
  std::vector<Claim> causes_;
  int newest_ = -1;
  int next_to_choose_ = -1;
  int64_t stamps_ = 0;
  // By claim: whether a layout has been found with it.
  std::vector<bool> is_possible_;
  bool has_layout_ = false;
  int dead_ends_left_ = 0;
  size_t most_clauses_ = 4000;
  MemoryClaim memory_;
};

}  // namespace noguess

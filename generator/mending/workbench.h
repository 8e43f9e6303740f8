#pragma once

#include <optional>
#include <vector>

#include "noguess/generator/clues/clue_grader.h"
#include "noguess/generator/grading/grader.h"
#include "noguess/generator/mend.h"

// Changes are a set of cells. Each has gained or lost a mine, or is newly given, so a move is two.
//
// Logic that is stuck stays so until a change touches the place where it is:
//
//     ? ? * 2      In a corner, the cells ? are a knot: they stay in doubt if all else is known.
//     1 3 * 2      Only they and the mines * beside them are its remedies.
//
// Knots that share no remedy need a change each.

namespace noguess {

// Tries changes on one board. It cannot be moved.
class Workbench {
 public:
  static constexpr int kHopeless = 1 << 28;

  // How many more changes may take a mine away, and how many may fall on a safe cell.
  struct Allowance {
    int total() const { return on_mines + on_safe_cells; }

    int on_mines = 0;
    int on_safe_cells = 0;
  };

  // The arguments must be sound, and `deadline` must outlive it.
  Workbench(Puzzle puzzle, const Mending& mending, const Deadline& deadline);
  Workbench(const Workbench&) = delete;

  bool moves() const { return by_ == MendBy::kMoving; }
  // Before any change.
  const CellSet& mines() const { return first_.mines; }
  // The cells that may change.
  const CellSet& free() const { return free_; }
  // Whether a board that is won can still miss the limits.
  bool has_ranges() const { return has_ranges_; }
  // In cells of boards that have been tried. It does not depend on the machine.
  int64_t work() const { return work_; }
  // False once a try has had no clear answer, so that nothing is ruled out for certain.
  bool is_exact() const { return is_exact_; }

  CellSet MinesWith(const CellSet& changes) const;
  Puzzle PuzzleWith(const CellSet& changes) const;
  // The limits, as an order for `puzzle`.
  Order OrderFor(const Puzzle& puzzle) const;
  // How many more mines the changes add than they take away.
  int Surplus(const CellSet& changes) const;

  // The cells that logic leaves undecided, or none if it wins. With `among`, all others are known.
  absl::StatusOr<CellSet> Stuck(const CellSet& changes, const CellSet* among = nullptr);
  absl::StatusOr<bool> Wins(const CellSet& changes);
  // How far the board is from the limits; kHopeless if further than `worst`, or not won. The
  // changes must have no surplus.
  absl::StatusOr<int> Miss(const CellSet& changes, int worst);

  // The undecided cells that hang together with `cell`.
  CellSet GroupOf(Slot cell, const CellSet& stuck) const;
  // The cells whose change can help on `stuck` by a clue, and not only by the total.
  CellSet NearRemedies(const CellSet& changes, const CellSet& stuck) const;
  // All that can help on `knot`, if there are no more changes than `left`.
  absl::StatusOr<CellSet> Remedies(const CellSet& changes, const CellSet& knot, Allowance left);
  // Calls `visit` with each knot of `stuck`, while it returns true.
  absl::Status ForEachKnot(const CellSet& changes, const CellSet& stuck,
                           const std::function<absl::StatusOr<bool>(const CellSet&)>& visit);

 private:
  // How many tries of the sieve take as long as one of the tracer.
  int slowness_of_clues() const { return first_.zones.any() ? 128 : 32; }
  Draft DraftWith(const CellSet& changes) const;
  absl::Status Count(int slowness);
  absl::StatusOr<CellSet> Undecided(const Draft& draft);
  absl::StatusOr<std::optional<int>> Grade(const CellSet& changes, int worst);

  MendBy by_;
  Order limits_;
  const Deadline& deadline_;
  Puzzle puzzle_;
  bool on_paper_;
  bool has_ranges_;
  Draft first_;
  CellSet free_;
  CellSet in_zones_;
  Sieve sieve_;
  // In the place of the sieve, with hidden numbers or zones.
  std::optional<ClueTracer> tracer_;
  // One of the graders is made when it is needed, for `graded_`.
  Order graded_;
  std::optional<Grader> grader_;
  std::optional<ClueGrader> clue_grader_;
  int64_t work_ = 0;
  bool is_exact_ = true;
};

}  // namespace noguess

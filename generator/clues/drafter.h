#pragma once

#include <optional>
#include <vector>

#include "noguess/generator/clues/clue_grader.h"
#include "noguess/generator/search/search.h"

namespace noguess {

// The ways to change a draft, in one attempt at a board. All that it is given must outlive it.
class Drafter {
 public:
  struct Tools {
    const Order& order;
    ClueGrader& grader;
    const Dealer& dealer;
    RandomStream& random;
    const Deadline& deadline;
    int64_t& candidates;
  };
  // A draft that sums win.
  struct Graded {
    int miss() const { return grade.misses.total(); }

    Draft draft;
    ClueGrader::Grade grade;
  };

  // It draws the start, the colours and the share to hide. With `needs_each_given`, no given cell
  // stays only to make up their count.
  Drafter(const Tools& tools, bool needs_each_given);

  // Nothing if it finds no layout that can be won.
  absl::StatusOr<std::optional<Graded>> First();
  // With a mine moved or a clue changed, and then mended and stripped near there. Nothing if that
  // cannot be won.
  absl::StatusOr<std::optional<Graded>> Changed(const Draft& draft);
  // Strips the whole board, and counts the zones that only complete logic shows to be idle.
  absl::Status Finish(Graded& graded);

 private:
  enum class Kind : uint8_t { kNumber, kGiven, kZone };
  // Its index is that of a slot, or of a zone.
  struct OneClue {
    Kind kind;
    int index;
  };

  absl::Status Tick();
  Slot Pick(const CellSet& cells) { return cells.SlotOf(dealer_.Pick(cells, random_)); }
  const std::vector<Zone>& zones() { return grader_.tracer().sieve().zones(); }
  int Between(Range<int> range, int most);

  Draft Deal();
  void Show(OneClue clue, bool is_shown, Draft& draft) const;
  void Move(MineMove move, Draft& draft) const;
  // Those that the draft has and could lose, at cells of `area` or anywhere. Numbers come first.
  std::vector<OneClue> Removable(const Draft& draft, const CellSet& area);
  // A clue that the draft lacks, and that tells of `cells`.
  std::optional<OneClue> Missing(Kind kind, const Draft& draft, const CellSet& cells);
  std::optional<OneClue> AnyMissing(const Draft& draft, const CellSet& cells);

  // Adds clues where logic stops, and their cells to `changed`. Returns whether it then wins.
  absl::StatusOr<bool> Mend(Draft& draft, CellSet& changed);
  // Moves mines where logic stops, until it wins with every zone. Returns whether it does.
  absl::StatusOr<bool> Repair(Draft& draft);
  // Takes out each of `clues` that leaves the draft no further from the order, or that is idle.
  // Those stay on the list that might go once others have. Returns whether it took any.
  absl::StatusOr<bool> Strip(Graded& graded, std::vector<OneClue>& clues);
  absl::StatusOr<std::optional<Graded>> MendAndStrip(Draft draft, CellSet changed);

  const Order& order_;
  ClueGrader& grader_;
  const ClueDemands& demands_;
  const Dealer& dealer_;
  RandomStream& random_;
  const Deadline& deadline_;
  int64_t& candidates_;
  bool needs_each_given_;
  // The start or the drawn given cells, whose numbers stay as they are.
  CellSet first_open_;
  CellSet drawn_hidden_;
  // No mine comes or goes there.
  CellSet fixed_;
  // The drawn zones come after these.
  int free_zones_ = 0;
  int hidden_aim_ = 0;
};

}  // namespace noguess

#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "noguess/generator/clues/clue_ways.h"
#include "noguess/generator/grading/misses.h"
#include "noguess/generator/orders/clue_demands.h"
#include "noguess/generator/search/version.h"

namespace noguess {

// Says how far a draft is from an order with ExtraClues. It cannot be moved.
class ClueGrader {
 public:
  static constexpr int kAnyMiss = std::numeric_limits<int>::max();

  struct Grade {
    Level level = Level::kSingle;
    Misses misses;
  };

  // `order` must outlive it. With complete logic, Judge also takes drafts that sums do not win.
  explicit ClueGrader(const Order& order, ClueTracer::Logic logic = ClueTracer::Logic::kSums);
  ClueGrader(const ClueGrader&) = delete;

  ClueTracer& tracer() { return tracer_; }
  const ClueDemands& demands() const { return demands_; }
  int GivenIn(const Draft& draft) const { return order_.has_start() ? 0 : draft.open.Count(); }
  int ZonesIn(const Draft& draft) const {
    return demands_.ZonesAmong(static_cast<int>(draft.zones.count()));
  }

  // Whether sums of the order's levels win it. The tracer is left where they stop.
  absl::StatusOr<bool> Wins(const Draft& draft, const Deadline& deadline);
  // Nothing if they do not, or if it misses by more than `worst_miss`.
  absl::StatusOr<std::optional<Grade>> Judge(const Draft& draft, int worst_miss,
                                             const Deadline& deadline);
  // Those of `zones` without which `level` still wins, or may. Complete logic makes this slow.
  absl::StatusOr<int> CountIdleZones(const Draft& draft, const std::vector<int>& zones, Level level,
                                     const Deadline& deadline);
  // Of a draft that wins.
  absl::StatusOr<Layout> LayoutOf(const Draft& draft, const Deadline& deadline);

 private:
  // Fills in `stalls_`.
  absl::StatusOr<std::optional<Level>> Trace(const Draft& draft, const Deadline& deadline);
  Puzzle PuzzleOf(const Draft& draft) const;
  void HoldFigures(const Draft& draft, Misses& misses) const;
  absl::Status HoldSyllabus(const Draft& draft, Misses& misses, const Deadline& deadline);

  const Order& order_;
  ClueDemands demands_;
  Syllabus syllabus_;
  ClueTracer::Logic logic_;
  Level highest_;
  ClueTracer tracer_;
  ClueWays ways_;
  std::vector<ScoredStall> stalls_;
};

}  // namespace noguess

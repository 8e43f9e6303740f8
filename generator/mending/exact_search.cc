#include "noguess/generator/mending/exact_search.h"

#include <algorithm>

#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// Each result must have a remedy of every knot, so it tries those of the knot that has the fewest.
class ExactSearch {
 public:
  ExactSearch(Workbench& bench, int wanted, int64_t most_work, std::vector<CellSet>& found)
      : bench_(bench),
        wanted_(wanted),
        most_work_(most_work),
        found_(found),
        changes_(bench.mines().size()) {}

  bool gave_up() const { return gave_up_; }

  // `last` is the change that was made last.
  absl::Status Grow(CellSet allowed, Workbench::Allowance left, std::optional<Cell> last) {
    gave_up_ = bench_.work() > most_work_;
    if (gave_up_) return absl::OkStatus();
    if (left.total() == 0) {
      NOGUESS_ASSIGN(const int miss, bench_.Miss(changes_, 0));
      if (miss == 0) found_.push_back(changes_);
      return absl::OkStatus();
    }
    if (left.on_mines == 0) allowed -= bench_.mines();
    if (left.on_safe_cells == 0) allowed &= bench_.mines();
    NOGUESS_ASSIGN(const CellSet branches, Branches(allowed, left));
    std::vector<Cell> cells = branches.Cells();
    if (last)
      std::ranges::stable_sort(cells, {},
                               [&](Cell cell) { return changes_.size().Distance(*last, cell); });
    // The top looks on, so that there are results to choose from.
    const auto enough = std::ssize(found_) + (last ? wanted_ : wanted_ + kSpare);
    for (const Cell cell : cells) {
      if (gave_up_ || std::ssize(found_) >= enough) break;
      Workbench::Allowance rest = left;
      --(bench_.mines().Contains(cell) ? rest.on_mines : rest.on_safe_cells);
      // All results with this cell are found now.
      allowed.Erase(cell);
      changes_.Insert(cell);
      NOGUESS_TRY(Grow(allowed, rest, cell));
      changes_.Erase(cell);
    }
    return absl::OkStatus();
  }

 private:
  static constexpr int kSpare = 7;

  absl::StatusOr<CellSet> Branches(const CellSet& allowed, Workbench::Allowance left) {
    NOGUESS_ASSIGN(const CellSet stuck, bench_.Stuck(changes_));
    CellSet fewest = allowed;
    CellSet taken(allowed.size());
    int separate_knots = 0;
    const auto visit = [&](const CellSet& knot) -> absl::StatusOr<bool> {
      NOGUESS_ASSIGN(CellSet remedies, bench_.Remedies(changes_, knot, left));
      remedies &= left.total() == 1 ? fewest : allowed;
      if (remedies.Count() < fewest.Count()) fewest = remedies;
      if (!remedies.Intersects(taken)) {
        taken |= remedies;
        if (++separate_knots > left.total()) fewest.Clear();
      }
      return !fewest.Empty();
    };
    NOGUESS_TRY(bench_.ForEachKnot(changes_, stuck, visit));
    return fewest;
  }

  Workbench& bench_;
  int wanted_;
  int64_t most_work_;
  std::vector<CellSet>& found_;
  CellSet changes_;
  bool gave_up_ = false;
};

}  // namespace

absl::StatusOr<bool> SearchExactly(Workbench& bench, int steps, int wanted, int64_t most_work,
                                   std::vector<CellSet>& found) {
  ExactSearch search(bench, wanted, most_work, found);
  NOGUESS_TRY(search.Grow(bench.free(), {bench.moves() ? steps : 0, steps}, std::nullopt));
  return !search.gave_up();
}

}  // namespace noguess

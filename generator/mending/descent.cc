#include "noguess/generator/mending/descent.h"

#include <algorithm>
#include <cstdlib>

#include "noguess/generator/grading/moves.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// In steps since it last came nearer.
constexpr int kMostIdleSteps = 100;

CellSet WithToggled(CellSet changes, Cell cell) {
  changes.Contains(cell) ? changes.Erase(cell) : changes.Insert(cell);
  return changes;
}

class Descent {
 public:
  Descent(Workbench& bench, RandomStream& random)
      : bench_(bench),
        random_(random),
        size_(bench.mines().size()),
        dealer_(size_),
        changes_(size_) {}

  const CellSet& changes() const { return changes_; }

  // Returns whether logic has come to win the board, with its count of mines.
  absl::StatusOr<bool> Win() {
    NOGUESS_ASSIGN(CellSet stuck, bench_.Stuck(changes_));
    int least = Workbench::kHopeless;
    for (int idle = 0; idle < kMostIdleSteps; ++idle) {
      const int surplus = std::abs(bench_.Surplus(changes_));
      if (stuck.Empty() && surplus == 0) return true;
      if (stuck.Count() + surplus < least) idle = 0;
      least = std::min(least, stuck.Count() + surplus);
      NOGUESS_ASSIGN(stuck, stuck.Empty() ? Balance() : Unstick(stuck));
    }
    return false;
  }

  // Returns whether the board has come to meet the limits.
  absl::StatusOr<bool> Steer() {
    NOGUESS_ASSIGN(int miss, bench_.Miss(changes_, Workbench::kHopeless));
    for (int idle = 0, least = miss; miss > 0; ++idle) {
      if (idle == 4 * kMostIdleSteps) return false;
      // The best of many, so that few are needed. Once none helps, it may go a little back.
      int worst = miss + (idle > 4 ? random_.Below(3) : 0);
      CellSet best = changes_;
      for (int tries = std::clamp(size_.cell_count(), 64, 256); tries > 0 && miss > 0; --tries) {
        CellSet next = Nudged();
        if (next == changes_) continue;
        NOGUESS_ASSIGN(const int after, bench_.Miss(next, worst));
        if (after > worst || after == Workbench::kHopeless) continue;
        best = std::move(next);
        miss = after;
        worst = after - 1;
      }
      changes_ = std::move(best);
      if (miss < least) idle = 0;
      least = std::min(least, miss);
    }
    return true;
  }

  // Takes back the changes that the board does not need.
  absl::Status Trim() {
    for (int before = Workbench::kHopeless; changes_.Count() < before;) {
      before = changes_.Count();
      // Those that it can do without singly, and that wait for the other half of a move.
      std::vector<Cell> spare;
      for (const Cell cell : Shuffled(changes_)) {
        NOGUESS_ASSIGN(const bool wins, bench_.Wins(WithToggled(changes_, cell)));
        if (wins) NOGUESS_TRY(TakeBack(cell, spare));
      }
    }
    return absl::OkStatus();
  }

 private:
  struct Choice {
    CellSet changes;
    CellSet stuck;
    int worth = std::numeric_limits<int>::min();
  };

  std::vector<Cell> Shuffled(const CellSet& cells, size_t most = SIZE_MAX) {
    std::vector<Cell> list = cells.Cells();
    Shuffle(std::span(list), random_);
    list.resize(std::min(most, list.size()));
    return list;
  }

  absl::Status Consider(CellSet changes, const CellSet& stuck, Choice& best) {
    constexpr int kCostOfChange = 3;
    NOGUESS_ASSIGN(CellSet after, bench_.Stuck(changes));
    // A surplus takes as many more changes to put right.
    const int worth = (after.Count() < stuck.Count() ? size_.area() : 0) - after.Count() -
                      kCostOfChange * (changes.Count() + std::abs(bench_.Surplus(changes)));
    if (worth > best.worth) best = {std::move(changes), std::move(after), worth};
    return absl::OkStatus();
  }

  // These two return where logic stops afterwards.
  absl::StatusOr<CellSet> Unstick(const CellSet& stuck) {
    const CellSet front = stuck & Neighbourhood(~stuck);
    const CellSet group =
        bench_.moves()
            ? bench_.GroupOf(stuck.SlotOf(dealer_.Pick(front.Empty() ? stuck : front, random_)),
                             stuck)
            : stuck;
    CellSet remedies = bench_.NearRemedies(changes_, group) & bench_.free();
    if (remedies.Empty()) remedies = Neighbourhood(group) & bench_.free();
    if (remedies.Empty()) return stuck;
    Choice best;
    for (const Cell cell : Shuffled(remedies, bench_.moves() ? 12 : 32))
      NOGUESS_TRY(Consider(WithToggled(changes_, cell), stuck, best));
    if (bench_.moves() && best.stuck.Count() >= stuck.Count()) {
      // No one change helps, but a number that is cleared or filled does.
      const CellSet mines = bench_.MinesWith(changes_);
      for (const Cell number : Shuffled(Neighbourhood(group) - stuck - mines, 6)) {
        const CellSet around = CellSet::Around(size_, number) & stuck & bench_.free();
        for (const CellSet& cells : {around & mines, around - mines}) {
          if (cells.Count() > 1)
            NOGUESS_TRY(Consider((changes_ - cells) | (cells - changes_), stuck, best));
        }
      }
    }
    // A step back is the last resort.
    if (best.stuck.Count() > stuck.Count() && random_.Below(8) > 0) return stuck;
    changes_ = std::move(best.changes);
    return std::move(best.stuck);
  }

  // Adds or takes away mines, near the other changes, until there is no surplus.
  absl::StatusOr<CellSet> Balance() {
    const CellSet mines = bench_.MinesWith(changes_);
    const CellSet able = bench_.free() & (bench_.Surplus(changes_) > 0 ? mines : ~mines);
    CellSet ring = changes_;
    for (CellSet reached = ring; !ring.Empty(); reached |= ring) {
      for (const Cell cell : Shuffled(ring & able)) {
        NOGUESS_ASSIGN(const bool wins, bench_.Wins(WithToggled(changes_, cell)));
        if (wins) changes_ = WithToggled(changes_, cell);
        if (bench_.Surplus(changes_) == 0) return CellSet(size_);
      }
      ring = Neighbourhood(reached) - reached;
    }
    const CellSet left = able - changes_;
    changes_ = WithToggled(changes_, dealer_.Pick(left.Empty() ? able : left, random_));
    return bench_.Stuck(changes_);
  }

  // With one more move, or with a given cell more, less or elsewhere.
  CellSet Nudged() {
    const auto toggle_one_of = [&](const CellSet& cells, const CellSet& changes) {
      return cells.Empty() ? changes : WithToggled(changes, dealer_.Pick(cells, random_));
    };
    const bool is_small = random_.Below(2) == 0;
    if (!bench_.moves())
      return toggle_one_of(bench_.free(), is_small ? changes_ : toggle_one_of(changes_, changes_));
    const CellSet mines = bench_.MinesWith(changes_);
    if (is_small) {
      const std::optional<MineMove> step = DrawStep(mines, ~bench_.free(), dealer_, random_);
      return step ? WithToggled(WithToggled(changes_, step->from), step->to) : changes_;
    }
    const CellSet far =
        toggle_one_of(bench_.free() & mines, toggle_one_of(bench_.free() - mines, changes_));
    return bench_.Surplus(far) == 0 ? far : changes_;
  }

  absl::Status TakeBack(Cell cell, std::vector<Cell>& spare) {
    const auto take = [&](CellSet fewer) -> absl::StatusOr<bool> {
      if (bench_.Surplus(fewer) != 0) return false;
      NOGUESS_ASSIGN(const int miss, bench_.Miss(fewer, 0));
      if (miss == 0) changes_ = std::move(fewer);
      return miss == 0;
    };
    if (!bench_.moves()) return take(WithToggled(changes_, cell)).status();
    for (auto other = spare.begin(); other != spare.end(); ++other) {
      NOGUESS_ASSIGN(const bool taken, take(WithToggled(WithToggled(changes_, cell), *other)));
      if (!taken) continue;
      spare.erase(other);
      return absl::OkStatus();
    }
    spare.push_back(cell);
    return absl::OkStatus();
  }

  Workbench& bench_;
  RandomStream& random_;
  Size size_;
  Dealer dealer_;
  CellSet changes_;
};

}  // namespace

absl::StatusOr<std::optional<CellSet>> Descend(Workbench& bench, RandomStream& random) {
  Descent descent(bench, random);
  NOGUESS_ASSIGN(const bool wins, descent.Win());
  if (!wins) return std::nullopt;
  NOGUESS_ASSIGN(const bool passes, descent.Steer());
  if (!passes) return std::nullopt;
  NOGUESS_TRY(descent.Trim());
  return descent.changes();
}

}  // namespace noguess

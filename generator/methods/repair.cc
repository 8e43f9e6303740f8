// Repair: wherever logic stops, deal that neighbourhood again. What lies further off has no part
// in the fault, so this is nearly as fair as dealing the whole board again.

#include "noguess/generator/methods/methods.h"
#include "noguess/solver/geometry/layout.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr int kRounds = 100;
// Cells this far apart can touch one number.
constexpr int kReach = 2;

// Calls `visit` with each cell within reach of one of `cells`, which it may add to.
template <typename Visit>
void ForEachNear(const std::vector<Cell>& cells, Size size, Visit visit) {
  const int across = kReach * ColumnsInReach(size);
  for (size_t next = 0; next < cells.size(); ++next) {
    const Cell cell = cells[next];
    if (size.map) {
      for (const Cell near : Neighbourhood(CellSet::Around(size, cell)).Cells()) visit(near);
      continue;
    }
    for (int dy = -kReach; dy <= kReach; ++dy) {
      for (int dx = -across; dx <= across; ++dx) {
        if (const Cell near = size.Moved(cell, {dx, dy}); size.Contains(near)) visit(near);
      }
    }
  }
}

CellSet WithinReach(const CellSet& cells) { return Neighbourhood(Neighbourhood(cells)); }

// Takes out of `covered` the cells that hang together with `first`.
std::vector<Cell> TakeHole(Cell first, CellSet& covered) {
  std::vector<Cell> hole = {first};
  covered.Erase(first);
  ForEachNear(hole, covered.size(), [&](Cell cell) {
    if (!covered.Contains(cell)) return;
    covered.Erase(cell);
    hole.push_back(cell);
  });
  return hole;
}

// Where the rules stop short of a win: the cells round which to deal again.
class FaultFinder {
 public:
  FaultFinder(Search& search, const CellSet& mines) : search_(search), mines_(mines) {}

  // `covered` are the safe cells that the rules have not reached.
  absl::StatusOr<CellSet> Find(CellSet covered) {
    const CellSet in_sight = Neighbourhood(~(covered | mines_));
    // Then the front has stopped, and any holes can wait.
    if (covered.Count() > 32 + mines_.size().cell_count() / 16 && covered.Intersects(in_sight))
      return covered & in_sight;
    known_ = ~mines_;
    search_.sieve.Restart();
    search_.sieve.ApplySingles(mines_, known_);
    CellSet faults(mines_.size());
    for (const Cell first : covered.Cells()) {
      if (!covered.Contains(first)) continue;
      const std::vector<Cell> hole = TakeHole(first, covered);
      NOGUESS_ASSIGN(const bool kept, KeepIfTheTotalFills(hole));
      if (kept) continue;
      const auto is_in_sight = [&](Cell cell) { return in_sight.Contains(cell); };
      const bool walled_in = std::none_of(hole.begin(), hole.end(), is_in_sight);
      for (const Cell cell : hole) {
        if (walled_in || is_in_sight(cell)) faults.Insert(cell);
      }
    }
    return faults;
  }

 private:
  // Most fair boards have holes that only the mine total fills, so those must stay.
  absl::StatusOr<bool> KeepIfTheTotalFills(const std::vector<Cell>& hole) {
    if (search_.sieve.highest() != Level::kCount) return false;
    CellSet known = known_;
    for (const Cell cell : hole) known.Erase(cell);
    ForEachNear(hole, mines_.size(), [&](Cell cell) {
      if (mines_.Contains(cell)) known.Erase(cell);
    });
    CellSet reached = known;
    search_.sieve.Wake(~known);
    NOGUESS_ASSIGN(const std::optional<Level> level,
                   search_.sieve.Run(mines_, reached, search_.deadline));
    if (level) known_ = std::move(known);
    return level.has_value();
  }

  Search& search_;
  const CellSet& mines_;
  // What would be decided if all holes were open but those that are kept.
  CellSet known_;
};

// Each cell of the block is dealt by itself, and the whole board makes up the count.
void DealAgain(Search& search, const CellSet& block, int count, CellSet& mines) {
  mines -= block;
  const int free_cells = search.free_cells;
  block.ForEachSlot([&](Slot slot) {
    if (search.random.Below(free_cells) < count) mines.Insert(slot);
  });
  const int surplus = mines.Count() - search.order.drawn_mines.count() - count;
  if (surplus > 0) mines -= search.dealer.Deal(surplus, ~mines | search.fixed, search.random);
  if (surplus < 0) mines |= search.dealer.Deal(-surplus, mines | search.fixed, search.random);
}

}  // namespace

absl::StatusOr<std::optional<CellSet>> Repair(Search& search, int count) {
  CellSet mines = search.Deal(count);
  for (int round = 0; round < kRounds; ++round) {
    NOGUESS_TRY(search.Tick());
    NOGUESS_ASSIGN(CellSet covered, search.sieve.Unreached(mines, search.start, search.deadline));
    if (covered.Empty()) return mines;
    NOGUESS_ASSIGN(const CellSet faults, FaultFinder(search, mines).Find(std::move(covered)));
    DealAgain(search, WithinReach(faults) - search.fixed, count, mines);
  }
  return std::nullopt;
}

}  // namespace noguess

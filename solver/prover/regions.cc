#include "noguess/solver/prover/regions.h"

#include <algorithm>
#include <optional>

#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr size_t kMostAreas = 64;
constexpr int kMostEdgesToList = 1 << 16;

using Layout = std::bitset<kMostRegionCells>;
// Bit n is set if there can be n mines.
using MineCounts = std::bitset<kMostRegionCells + 1>;

// Takes from `rest` a cell, and all that touch it or share a number with it, and so on.
CellSet TakeArea(const Position& position, Slot first, CellSet& rest) {
  CellSet area(rest.size());
  CellSet passed(rest.size());
  for (std::vector<Slot> pending = {first}; !pending.empty();) {
    const Slot slot = pending.back();
    pending.pop_back();
    rest.ForEachAround(slot, [&](Slot cell) {
      pending.push_back(cell);
      rest.Erase(cell);
      area.Insert(cell);
    });
    if (position.open().Contains(slot)) continue;
    position.open().ForEachAround(slot, [&](Slot number) {
      if (!passed.Contains(number)) pending.push_back(number);
      passed.Insert(number);
    });
  }
  return area;
}

// Walks the diagram of some cells' numbers, never into a path that has the wrong mine count.
class Lister {
 public:
  Lister(const Chances& chances, Diagram& diagram) : chances_(chances), diagram_(diagram) {}

  // Returns false if `area` is too large or too tangled.
  absl::StatusOr<bool> Prepare(const CellSet& area, const Deadline& deadline) {
    if (area.Count() > kMostRegionCells) return false;
    slots_ = area.Slots();
    std::vector<Clue> clues;
    CellSet interior = area;
    const Clues all(chances_.position());
    for (const ClueId id : all.Touching(area)) {
      clues.push_back(all.At(id, area, chances_.facts().mines));
      for (const Slot slot : clues.back().cells) interior.Erase(slot);
    }
    NOGUESS_TRY(diagram_.Build(clues, deadline).status());
    if (diagram_.edge_count() > kMostEdgesToList) return false;
    groups_.clear();
    for (int rank = 0; rank < ranks(); ++rank)
      groups_.push_back(BitsOf(diagram_.frontier().group(rank).cells()));
    groups_.push_back(BitsOf(interior.Slots()));
    FindCountsAhead();
    return true;
  }

  std::optional<int> FixedMines() const {
    const MineCounts& counts = ahead_[0][0];
    if (counts.count() != 1) return std::nullopt;
    int mines = 0;
    while (!counts[mines]) ++mines;
    return mines;
  }

  // Nothing if there are too many.
  std::optional<Region> List(int mines) {
    layouts_.clear();
    Walk(0, 0, mines, Layout());
    if (full()) return std::nullopt;
    Region region{.size = chances_.position().size(), .layouts = std::move(layouts_)};
    for (const Slot slot : slots_) region.cells.push_back(chances_.undecided().CellAt(slot));
    return region;
  }

 private:
  int ranks() const { return diagram_.frontier().group_count(); }
  bool full() const { return std::ssize(layouts_) > kMostRegionLayouts; }

  std::vector<int> BitsOf(std::span<const Slot> slots) const {
    std::vector<int> bits;
    for (const Slot slot : slots)
      bits.push_back(static_cast<int>(std::ranges::lower_bound(slots_, slot) - slots_.begin()));
    return bits;
  }

  void FindCountsAhead() {
    ahead_.assign(ranks() + 1, {MineCounts()});
    for (size_t mines = 0; mines <= groups_.back().size(); ++mines) ahead_.back()[0].set(mines);
    for (int rank = ranks() - 1; rank >= 0; --rank) {
      ahead_[rank].resize(rank == 0 ? 1 : diagram_.layer(rank - 1).nodes_after);
      for (const Diagram::Edge edge : diagram_.edges(rank))
        ahead_[rank][edge.from] |= ahead_[rank + 1][edge.to] << edge.mines;
    }
  }

  // Calls `then` for each way to add `mines` on `bits`.
  template <typename Then>
  void Place(std::span<const int> bits, int mines, Layout layout, const Then& then) {
    if (mines == 0) return then(layout);
    for (size_t at = 0; at + mines <= bits.size() && !full(); ++at)
      Place(bits.subspan(at + 1), mines - 1, Layout(layout).set(bits[at]), then);
  }

  void Walk(int rank, uint32_t node, int mines, const Layout& layout) {
    if (rank == ranks()) {
      return Place(groups_.back(), mines, layout,
                   [this](const Layout& whole) { layouts_.push_back(whole); });
    }
    const std::span<const Diagram::Edge> edges = diagram_.edges(rank);
    const auto first = std::partition_point(edges.begin(), edges.end(),
                                            [&](Diagram::Edge edge) { return edge.from < node; });
    for (const Diagram::Edge edge : std::span(first, edges.end())) {
      if (edge.from != node) break;
      const int left = mines - static_cast<int>(edge.mines);
      if (left < 0 || !ahead_[rank + 1][edge.to][left]) continue;
      Place(groups_[rank], edge.mines, layout,
            [&](const Layout& more) { Walk(rank + 1, edge.to, left, more); });
    }
  }

  const Chances& chances_;
  Diagram& diagram_;
  std::vector<Slot> slots_;
  // The bits of each group of the frontier, and last those of the interior.
  std::vector<std::vector<int>> groups_;
  // By rank and node: the mines that this group and the later ones can hold.
  std::vector<std::vector<MineCounts>> ahead_;
  std::vector<Layout> layouts_;
};

}  // namespace

absl::StatusOr<Regions> ListRegions(const Chances& chances, const Deadline& deadline) {
  Diagram diagram(chances.position().size());
  Lister lister(chances, diagram);
  Regions regions;
  const auto add = [&](std::optional<Region> region) {
    regions.cover_all &= region.has_value();
    if (region) regions.listed.push_back(*std::move(region));
  };
  CellSet unseen = chances.undecided();
  CellSet tied = unseen;
  int tied_mines = chances.position().mine_count() - chances.facts().mines.Count();
  for (const Slot slot : chances.undecided().Slots()) {
    if (!unseen.Contains(slot) || regions.listed.size() == kMostAreas) continue;
    NOGUESS_TRY(deadline.Checkpoint());
    const CellSet area = TakeArea(chances.position(), slot, unseen);
    if (area.Intersects(chances.interior())) continue;
    NOGUESS_ASSIGN(const bool small, lister.Prepare(area, deadline));
    const std::optional<int> mines = small ? lister.FixedMines() : std::nullopt;
    if (!mines) continue;
    add(lister.List(*mines));
    tied -= area;
    tied_mines -= *mines;
  }
  if (tied.Empty()) return regions;
  NOGUESS_ASSIGN(const bool small, lister.Prepare(tied, deadline));
  add(small ? lister.List(tied_mines) : std::nullopt);
  return regions;
}

}  // namespace noguess

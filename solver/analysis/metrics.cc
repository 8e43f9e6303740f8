#include "noguess/solver/metrics.h"

#include <algorithm>

#include "absl/container/inlined_vector.h"
#include "noguess/solver/game.h"
#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/simd/tiling.h"

namespace noguess {
namespace {

// A horizontal stretch of cells, and the earliest stretch known to be in the same area.
struct Stretch {
  Slot first;
  Slot last;
  int parent;
};
using Stretches = absl::InlinedVector<Stretch, 96>;

int RootOf(Stretches& stretches, int index) {
  while (stretches[index].parent != index) {
    index = stretches[index].parent = stretches[stretches[index].parent].parent;
  }
  return index;
}

Stretches JoinIntoAreas(const CellSet& cells) {
  Stretches stretches;
  const uint64_t* words = cells.words();
  size_t ended = 0;
  for (int i = 0; i < cells.word_count(); ++i) {
    const uint64_t firsts = words[i] & ~(words[i] << 1 | words[i - 1] >> 63);
    const uint64_t lasts = words[i] & ~(words[i] >> 1 | words[i + 1] << 63);
    for (const int bit : SetBits(firsts))
      stretches.push_back({Slot(i * 64 + bit), Slot(), static_cast<int>(stretches.size())});
    for (const int bit : SetBits(lasts)) stretches[ended++].last = Slot(i * 64 + bit);
  }
  int above = 0;
  for (int index = 0; index < std::ssize(stretches); ++index) {
    while (stretches[above].last < stretches[index].first - cells.stride() - 1) ++above;
    for (int other = above; stretches[other].first <= stretches[index].last - cells.stride() + 1;
         ++other) {
      const int a = RootOf(stretches, other);
      const int b = RootOf(stretches, index);
      stretches[std::max(a, b)].parent = std::min(a, b);
    }
  }
  return stretches;
}

// Stretches serve only plain boards. This calls `visit` with each area, by its first cell.
template <typename Visit>
void ForEachArea(CellSet cells, Visit visit) {
  for (int word = 0; word < cells.word_count(); ++word) {
    while (cells.words()[word] != 0) {
      const Slot first(64 * word + LowestBit(cells.words()[word]));
      CellSet area(cells.size());
      area.Insert(first);
      for (CellSet more = area; !more.Empty(); area |= more) {
        cells -= more;
        more = Neighbourhood(more) & cells;
      }
      visit(cells.CellAt(first), area);
    }
  }
}

int CountAreas(const CellSet& cells) {
  int areas = 0;
  if (!cells.size().plain()) {
    ForEachArea(cells, [&](Cell, const CellSet&) { ++areas; });
    return areas;
  }
  const Stretches stretches = JoinIntoAreas(cells);
  for (int index = 0; index < std::ssize(stretches); ++index)
    areas += stretches[index].parent == index ? 1 : 0;
  return areas;
}

CellSet Zeros(const CellSet& mines, const CellMask& hidden = {}) {
  CellSet zeros = ~Neighbourhood(mines);
  if (!hidden.empty()) zeros -= CellSet(mines.size(), hidden);
  return zeros;
}

const AreaKernels& KernelsFor(const Size& size) {
  return Tiling::Choose(size, ActiveKernels().areas);
}

int CountOpened(const CellSet& mines, Cell start) {
  if (const std::optional<TileFrame> tile = Tiling::OnlyTile(mines.size()))
    return KernelsFor(mines.size()).count_opened(*tile, mines.bytes(), start.x, start.y);
  CellSet open(mines.size());
  open.Insert(start);
  const CellSet zeros = Zeros(mines);
  if (!zeros.Contains(start)) return 1;
  // Most openings are small, and a few rounds over the whole board fill them soonest.
  constexpr int kRounds = 12;
  for (int round = 0; round < kRounds || !mines.size().plain(); ++round) {
    const CellSet more = Neighbourhood(open & zeros);
    if (open.Includes(more)) return open.Count();
    open |= more;
  }
  Stretches stretches = JoinIntoAreas(zeros);
  const auto own =
      std::partition_point(stretches.begin(), stretches.end(),
                           [&](const Stretch& each) { return each.last < zeros.SlotOf(start); });
  const int root = RootOf(stretches, static_cast<int>(own - stretches.begin()));
  for (int index = root; index < std::ssize(stretches); ++index) {
    if (RootOf(stretches, index) != root) continue;
    for (Slot slot = stretches[index].first; slot <= stretches[index].last; slot = slot + 1)
      open.Insert(slot);
  }
  return Neighbourhood(open & zeros).Count();
}

// The safe cells that touch no opening.
CellSet LoneNumbers(const CellSet& mines, const CellSet& zeros) {
  return ~(Neighbourhood(zeros) | mines);
}

Clicks CountClicks(const CellSet& mines) {
  if (const std::optional<TileFrame> tile = Tiling::OnlyTile(mines.size()))
    return KernelsFor(mines.size()).count_clicks(*tile, mines.bytes());
  const CellSet zeros = Zeros(mines);
  return {CountAreas(zeros), LoneNumbers(mines, zeros).Count()};
}

}  // namespace

Metrics Measure(const CellSet& mines) {
  const auto [openings, lone_numbers] = CountClicks(mines);
  return {.three_bv = openings + lone_numbers, .openings = openings};
}

Metrics Measure(const Puzzle& puzzle) {
  if (puzzle.extra.empty()) return Measure(puzzle.mines);
  const CellSet zeros = Zeros(puzzle.mines, puzzle.extra.hidden);
  const CellSet open = Game(puzzle).position().open();
  return {.three_bv = CountAreas(zeros - open) + (LoneNumbers(puzzle.mines, zeros) - open).Count(),
          .openings = CountAreas(zeros)};
}

int CountIslands(const CellSet& mines, const CellMask& hidden) {
  return CountAreas(LoneNumbers(mines, Zeros(mines, hidden)));
}

std::vector<Cell> FindOpenings(const CellSet& mines) {
  std::vector<Cell> firsts;
  if (!mines.size().plain()) {
    ForEachArea(Zeros(mines), [&](Cell first, const CellSet&) { firsts.push_back(first); });
    return firsts;
  }
  const Stretches stretches = JoinIntoAreas(Zeros(mines));
  for (int index = 0; index < std::ssize(stretches); ++index) {
    if (stretches[index].parent == index) firsts.push_back(mines.CellAt(stretches[index].first));
  }
  return firsts;
}

int ThreeBvSolved(const CellSet& mines, const CellSet& open, const CellMask& hidden) {
  const CellSet zeros = Zeros(mines, hidden);
  int solved = (LoneNumbers(mines, zeros) & open).Count();
  if (!mines.size().plain()) {
    ForEachArea(zeros, [&](Cell, const CellSet& area) { solved += open.Includes(area) ? 1 : 0; });
    return solved;
  }
  Stretches stretches = JoinIntoAreas(zeros);
  // A flag can stop a cascade halfway, so look at every cell of an opening.
  std::vector<bool> unfinished(stretches.size());
  for (int index = 0; index < std::ssize(stretches); ++index) {
    for (Slot slot = stretches[index].first; slot <= stretches[index].last; slot = slot + 1) {
      if (!open.Contains(slot)) unfinished[RootOf(stretches, index)] = true;
    }
  }
  for (int index = 0; index < std::ssize(stretches); ++index) {
    if (stretches[index].parent == index && !unfinished[index]) ++solved;
  }
  return solved;
}

double EffectiveDensity(const CellSet& mines, std::optional<Cell> start) {
  const int outside = mines.size().cell_count() - (start ? PocketArea(mines.size(), *start) : 0);
  return outside == 0 ? 0 : static_cast<double>(mines.Count()) / outside;
}

double Clumping(const CellSet& mines) {
  int touches = 0;
  mines.ForEachSlot([&](Slot slot) { touches += mines.CountAt(slot) - 1; });
  return touches == 0 ? 0 : static_cast<double>(touches) / mines.Count();
}

Difficulty BeforeAnyStall(const CellSet& mines, Cell start) {
  return {.opened_cells = CountOpened(mines, start),
          .safe_cells = mines.size().cell_count() - mines.Count()};
}

Difficulty BeforeAnyStall(const Puzzle& puzzle) {
  Game game(puzzle);
  if (puzzle.start) game.Open(*puzzle.start);
  return {.opened_cells = game.position().open().Count(),
          .safe_cells = puzzle.mines.size().cell_count() - puzzle.mines.Count()};
}

}  // namespace noguess

#include "noguess/generator/grading/ways.h"

#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/prover/patterns.h"
#include "noguess/solver/sieve/stall_clues.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// Those of `numbers` that hang together with `first` by the cells that they share.
CellSet GroupOf(Slot first, const CellSet& numbers, const CellSet& undecided) {
  CellSet group(numbers.size());
  group.Insert(first);
  for (;;) {
    CellSet grown = Neighbourhood(Neighbourhood(group) & undecided) & numbers;
    if (grown == group) return group;
    group = std::move(grown);
  }
}

}  // namespace

Ways::Ways(Size size, const Syllabus& syllabus)
    : syllabus_(syllabus), sieve_(size, Level::kCount, ActiveKernels().sieve), reasoner_(size) {}

absl::StatusOr<Faults> Ways::FaultsAt(const CellSet& mines, const StallTracer::Stall& stall,
                                      const Deadline& deadline) {
  constexpr int kWorst = Faults::kWorst;
  if (!syllabus_.AllowsLevel(stall.level)) return Faults{kWorst, kWorst};
  NOGUESS_TRY(List(mines, stall, deadline));
  // A chain that proves only mines is no step of a proof.
  if (ways_.empty())
    return Faults{syllabus_.Allows({Pattern::kChain, Shape::kNone, true}) ? 0 : kWorst, kWorst};
  return Faults::Of(ways_, syllabus_);
}

absl::StatusOr<bool> Ways::AllFollow(const CellSet& mines, Cell start, const Deadline& deadline) {
  CellSet first(mines.size());
  first.Insert(start);
  return AllWaysFollow(
      syllabus_, mines, first,
      [&](const CellSet& cells) { return sieve_.AfterSingles(mines, cells); },
      [&](const CellSet& decided) -> absl::StatusOr<std::span<const Way>> {
        NOGUESS_TRY(ListFrom(mines, decided, deadline));
        return ways_;
      });
}

absl::Status Ways::ListFrom(const CellSet& mines, const CellSet& decided,
                            const Deadline& deadline) {
  CellSet found(mines.size());
  sieve_.Restart();
  NOGUESS_ASSIGN(std::optional<Level> level, sieve_.FindAll(mines, decided, found, deadline));
  if (level == Level::kChain && mines.Includes(found)) {
    const CellSet proven = decided | found;
    NOGUESS_ASSIGN(level, sieve_.FindAll(mines, proven, found, deadline));
    found |= proven - decided;
  }
  if (!level) return absl::InternalError("the sieve is stuck on a layout that it has won");
  return List(mines, {*level, decided, found}, deadline);
}

absl::Status Ways::List(const CellSet& mines, const StallTracer::Stall& stall,
                        const Deadline& deadline) {
  ways_.clear();
  if (stall.level == Level::kChain) return ListChains(mines, stall, deadline);
  if (stall.level == Level::kPair) {
    AddPairWays(mines, StallClues(mines, stall.decided), stall.found, ways_);
  } else {
    ways_.push_back({{Pattern::kMineCount},
                     0,
                     stall.found,
                     AnySafeCellIsEnough(mines, stall.decided, stall.found)});
  }
  return absl::OkStatus();
}

absl::Status Ways::ListChains(const CellSet& mines, const StallTracer::Stall& stall,
                              const Deadline& deadline) {
  const StallClues clues(mines, stall.decided);
  const CellSet beside_proven = Neighbourhood(mines & stall.decided);
  for (CellSet left = Neighbourhood(stall.found - mines) & clues.numbers(); !left.Empty();) {
    CellSet cited = GroupOf(left.Slots().front(), clues.numbers(), ~stall.decided);
    left -= cited;
    Way way{{Pattern::kChain}, 0, stall.found & Neighbourhood(cited)};
    way.is_clear = AnySafeCellIsEnough(mines, stall.decided, way.cells);
    if (way.is_clear && syllabus_.tells_corners()) {
      NOGUESS_ASSIGN(CellSet corner,
                     CornerOf(mines, stall.decided, cited, way.cells - mines, deadline));
      if (!corner.Empty()) {
        way.look.shape = Shape::kCorner;
        cited = std::move(corner);
      }
    }
    way.reduced_numbers = (cited & beside_proven).Count();
    way.look.reduced = way.reduced_numbers > 0;
    ways_.push_back(std::move(way));
  }
  return absl::OkStatus();
}

bool Ways::AnySafeCellIsEnough(const CellSet& mines, const CellSet& decided,
                               const CellSet& found) const {
  // What the total says of one cell that no number touches, it says of them all.
  const CellSet untouched = ~(decided | Neighbourhood(decided - mines));
  CellSet left = found - mines;
  while (!left.Empty()) {
    CellSet opened(mines.size());
    opened.Insert(left.Slots().front());
    if (opened.Intersects(untouched)) opened = untouched;
    if (!sieve_.AfterSingles(mines, decided | opened).Includes(found)) return false;
    left -= opened;
  }
  return true;
}

absl::StatusOr<CellSet> Ways::CornerOf(const CellSet& mines, const CellSet& decided,
                                       const CellSet& numbers, const CellSet& safe,
                                       const Deadline& deadline) {
  const StallClues clues(mines, decided);
  const Position position(mines, decided - mines);
  const auto safe_by = [&](const CellSet& some) -> absl::StatusOr<CellSet> {
    Facts facts(mines.size());
    facts.mines = decided & mines;
    NOGUESS_TRY(reasoner_.ApplyClues(position, IdsOf(some), facts, deadline).status());
    return facts.safe;
  };
  for (const Cell middle : numbers.Cells()) {
    for (const auto [dx, dy] : {Offset{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
      const std::array cells = {middle, Cell{middle.x + dx, middle.y},
                                Cell{middle.x, middle.y + dy}};
      const std::array three = {clues.At(cells[0]), clues.At(cells[1]), clues.At(cells[2])};
      if (three[1].cells.Empty() || three[2].cells.Empty() ||
          ShapeOfNumbers(mines.size(), cells, three) != Shape::kCorner)
        continue;
      CellSet corner(mines.size());
      for (const Cell cell : cells) corner.Insert(cell);
      NOGUESS_ASSIGN(CellSet shown, safe_by(corner));
      bool is_only_way = shown == safe;
      for (size_t i = 0; is_only_way && i < cells.size(); ++i) {
        CellSet others = numbers;
        others.Erase(cells[i]);
        NOGUESS_ASSIGN(shown, safe_by(others));
        is_only_way = shown.Empty();
      }
      if (is_only_way) return corner;
    }
  }
  return CellSet(mines.size());
}

}  // namespace noguess

#include "noguess/generator/grading/ways.h"

#include <algorithm>
#include <set>
#include <string>

#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/prover/patterns.h"
#include "noguess/solver/sieve/stall_clues.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr size_t kMostPositions = 512;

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

absl::StatusOr<Ways::Faults> Ways::FaultsAt(const CellSet& mines, const StallTracer::Stall& stall,
                                            const Deadline& deadline) {
  if (!syllabus_.AllowsLevel(stall.level)) return Faults{kWorst, kWorst};
  NOGUESS_TRY(List(mines, stall, deadline));
  // A chain that proves only mines is no step of a proof.
  if (ways_.empty())
    return Faults{syllabus_.Allows({Pattern::kChain, Shape::kNone, true}) ? 0 : kWorst, kWorst};
  Faults faults;
  for (const Way& way : ways_) {
    const auto distance = [&](auto accepts) {
      if (!way.is_clear) return kWorst;
      if ((syllabus_.*accepts)(way.look)) return 0;
      const bool would_plain = (syllabus_.*accepts)({way.look.pattern, way.look.shape});
      return would_plain ? std::min(way.reduced_numbers, kWorst - 1) : kWorst;
    };
    faults.to_allowed = std::max(faults.to_allowed, distance(&Syllabus::Allows));
    faults.to_lesson = std::max(faults.to_lesson, distance(&Syllabus::Teaches));
  }
  return faults;
}

absl::StatusOr<bool> Ways::AllFollow(const CellSet& mines, Cell start, const Deadline& deadline) {
  struct Point {
    CellSet decided;
    bool taught;
  };
  std::vector<Point> ahead;
  std::set<std::pair<std::string, bool>> seen;
  const auto reach = [&](const CellSet& cells, bool taught) {
    CellSet decided = sieve_.AfterSingles(mines, cells);
    const auto* bytes = reinterpret_cast<const char*>(decided.bytes());
    if (seen.emplace(std::string(bytes, decided.word_count() * sizeof(uint64_t)), taught).second)
      ahead.push_back({std::move(decided), taught});
  };
  CellSet first(mines.size());
  first.Insert(start);
  reach(first, !syllabus_.lesson());
  while (!ahead.empty() && seen.size() <= kMostPositions) {
    const Point point = std::move(ahead.back());
    ahead.pop_back();
    // The grader has seen to safe cells that only the total can open.
    if (point.decided.Includes(~mines) || point.decided.Includes(mines)) {
      if (!point.taught) return false;
      continue;
    }
    NOGUESS_TRY(ListFrom(mines, point.decided, deadline));
    for (const Way& way : ways_) {
      if (!way.is_clear || !syllabus_.Allows(way.look)) return false;
      reach(point.decided | way.cells, point.taught || syllabus_.Teaches(way.look));
    }
  }
  return seen.size() <= kMostPositions;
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
    ListPairs(mines, stall);
  } else {
    ways_.push_back({{Pattern::kMineCount},
                     0,
                     stall.found,
                     AnySafeCellIsEnough(mines, stall.decided, stall.found)});
  }
  return absl::OkStatus();
}

void Ways::ListPairs(const CellSet& mines, const StallTracer::Stall& stall) {
  const StallClues clues(mines, stall.decided);
  const auto clue_of = [&](Cell cell) { return clues.At(cell); };
  const CellSet beside_found = Neighbourhood(stall.found) & clues.numbers();
  CellSet in_lines(mines.size());
  for (const Cell first : (Neighbourhood(beside_found) & clues.numbers()).Cells()) {
    for (const WallLine& line : LinesFrom(mines.size(), first, clue_of)) {
      Way way{{line.pattern()}, 0, CellSet(mines.size())};
      for (const PatchClue& clue : line.clues) {
        way.cells.InsertPatch(clue.slot, clue.cells);
        way.reduced_numbers += clues.IsReduced(clue.slot) ? 1 : 0;
      }
      way.look.reduced = way.reduced_numbers > 0;
      in_lines |= way.cells;
      ways_.push_back(std::move(way));
    }
  }
  for (const Cell cell : beside_found.Cells()) {
    AnyPairWith(mines.size(), cell, clue_of, [&](const PairFinding& finding) {
      const std::array pair = {finding.poorer, finding.richer};
      const Slot own = mines.SlotOf(cell);
      const Slot other = pair[pair[0].slot == own ? 1 : 0].slot;
      if (other < own && beside_found.Contains(other)) return false;
      Way way{{PatternOf(finding)}, 0, CellSet(mines.size())};
      way.cells.InsertPatch(finding.richer.slot, finding.mines);
      way.cells.InsertPatch(finding.poorer.slot, finding.safe);
      // A player who sees a line does not take it apart.
      if (in_lines.Includes(way.cells)) return false;
      for (const PatchClue& clue : pair) way.reduced_numbers += clues.IsReduced(clue.slot) ? 1 : 0;
      way.look.reduced = way.reduced_numbers > 0;
      way.look.shape = ShapeOfNumbers(
          mines.size(), std::array{mines.CellAt(pair[0].slot), mines.CellAt(pair[1].slot)}, pair);
      ways_.push_back(std::move(way));
      return false;
    });
  }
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
    if (way.is_clear && syllabus_.lesson() == Pattern::kCorner) {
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

#include "noguess/generator/grading/way.h"

#include <algorithm>
#include <set>
#include <string>

#include "noguess/solver/prover/map_pairs.h"
#include "noguess/solver/prover/patterns.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// A map has no lines and no shapes.
void AddPairWaysOnMap(const CellSet& mines, const StallClues& clues, const CellSet& beside_found,
                      std::vector<Way>& ways) {
  const CellSet& undecided = clues.undecided();
  const CellSet unproven = mines & undecided;
  MapPairs pairs(mines.size());
  const auto add = [&](Slot richer, Slot poorer, int shared) {
    const int more = unproven.CountAt(richer), fewer = unproven.CountAt(poorer);
    const int far_mines = undecided.CountAt(richer) - shared,
              far_safe = undecided.CountAt(poorer) - shared;
    if (more - fewer != far_mines || far_mines + far_safe == 0) return;
    Way way{{PatternOfPair(fewer, more, far_mines > 0 && far_safe > 0)}, 0, CellSet(mines.size())};
    MapPairs::AddFarSide(richer, poorer, undecided, way.cells);
    MapPairs::AddFarSide(poorer, richer, undecided, way.cells);
    for (const Slot number : {richer, poorer})
      way.reduced_numbers += clues.IsReduced(number) ? 1 : 0;
    way.look.reduced = way.reduced_numbers > 0;
    ways.push_back(std::move(way));
  };
  beside_found.ForEachSlot([&](Slot number) {
    pairs.ForEachPartner(number, clues.numbers(), undecided, [&](Slot other, int shared) {
      add(number, other, shared);
      if (!beside_found.Contains(other)) add(other, number, shared);
    });
  });
}

}  // namespace

Faults Faults::Of(std::span<const Way> ways, const Syllabus& syllabus) {
  Faults faults;
  for (const Way& way : ways) {
    const auto distance = [&](auto accepts) {
      if (!way.is_clear) return kWorst;
      if ((syllabus.*accepts)(way.look)) return 0;
      const bool would_plain = (syllabus.*accepts)({way.look.pattern, way.look.shape});
      return would_plain ? std::min(way.reduced_numbers, kWorst - 1) : kWorst;
    };
    faults.to_allowed = std::max(faults.to_allowed, distance(&Syllabus::Allows));
    faults.to_lesson = std::max({faults.to_lesson, distance(&Syllabus::Teaches),
                                 syllabus.is_strict() && way.is_apart ? kWorst - 1 : 0});
  }
  return faults;
}

FaultSum::FaultSum(const Syllabus& syllabus)
    : times_(syllabus.times()),
      // The total tells only near the end.
      early_left_(!syllabus.is_strict() || syllabus.lesson() == Pattern::kMineCount ? kAnyAmount.max
                  : syllabus.needs_a_step_before()                                  ? 2
                                                                                    : 1) {}

void FaultSum::Add(Faults stall) {
  to_allowed_ += stall.to_allowed;
  int to_lesson = stall.to_lesson - stall.to_allowed;
  if (early_left_-- > 0 && to_lesson < to_first_lesson_) std::swap(to_lesson, to_first_lesson_);
  ++others_.at(to_lesson);
}

int FaultSum::to_lesson() const {
  if (times_ == 0) return 0;
  int sum = to_first_lesson_;
  int wanted = times_ - 1;
  for (int distance = 0; distance < Faults::kNoLessonAtAll; ++distance) {
    const int taken = std::min(wanted, others_.at(distance));
    sum += taken * distance;
    wanted -= taken;
  }
  return sum + wanted * Faults::kNoLessonAtAll;
}

void AddPairWays(const CellSet& mines, const StallClues& clues, const CellSet& found,
                 std::vector<Way>& ways) {
  const auto clue_of = [&](Cell cell) { return clues.At(cell); };
  const CellSet beside_found = Neighbourhood(found) & clues.numbers();
  if (mines.size().map) return AddPairWaysOnMap(mines, clues, beside_found, ways);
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
      ways.push_back(std::move(way));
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
      // Hexagons that touch share too few cells to show much.
      way.is_apart = mines.size().grid == Grid::kSquare &&
                     mines.size().Distance(cell, mines.CellAt(other)) > 1;
      way.look.shape = ShapeOfNumbers(
          mines.size(), std::array{mines.CellAt(pair[0].slot), mines.CellAt(pair[1].slot)}, pair);
      ways.push_back(std::move(way));
      return false;
    });
  }
}

absl::StatusOr<bool> AllWaysFollow(
    const Syllabus& syllabus, const CellSet& mines, const CellSet& first,
    const std::function<CellSet(const CellSet&)>& after_singles,
    const std::function<absl::StatusOr<std::span<const Way>>(const CellSet&)>& ways_from) {
  constexpr size_t kMostPositions = 512;
  struct Point {
    CellSet decided;
    int lessons_left;
  };
  std::vector<Point> ahead;
  std::set<std::pair<std::string, int>> seen;
  const auto reach = [&](const CellSet& cells, int lessons_left) {
    CellSet decided = after_singles(cells);
    const auto* bytes = reinterpret_cast<const char*>(decided.bytes());
    if (seen.emplace(std::string(bytes, decided.word_count() * sizeof(uint64_t)), lessons_left)
            .second)
      ahead.push_back({std::move(decided), lessons_left});
  };
  reach(first, syllabus.times());
  while (!ahead.empty() && seen.size() <= kMostPositions) {
    const Point point = std::move(ahead.back());
    ahead.pop_back();
    // The grader has seen to safe cells that only the total can open.
    if (point.decided.Includes(~mines) || point.decided.Includes(mines)) {
      if (point.lessons_left > 0) return false;
      continue;
    }
    NOGUESS_ASSIGN(const std::span<const Way> ways, ways_from(point.decided));
    for (const Way& way : ways) {
      if (!way.is_clear || !syllabus.Allows(way.look)) return false;
      const bool teaches = syllabus.Teaches(way.look) && !(syllabus.is_strict() && way.is_apart);
      reach(point.decided | way.cells, std::max(point.lessons_left - (teaches ? 1 : 0), 0));
    }
  }
  return seen.size() <= kMostPositions;
}

}  // namespace noguess

#include "noguess/generator/versions/lesson.h"

#include <algorithm>
#include <optional>

#include "noguess/solver/prover/patterns.h"
#include "noguess/solver/sieve/stall_clues.h"

namespace noguess::version2 {
namespace {

constexpr int kMostForReduction = 3;
constexpr int kNotThePattern = 4;

// Each of the checks gives the numbers that a step may cite, or nothing if there is another way on.
class StallCheck {
 public:
  StallCheck(const CellSet& mines, const StallTracer::Stall& stall, const StallTracer& tracer)
      : tracer_(tracer), mines_(mines), stall_(stall), clues_(mines, stall.decided) {}

  std::optional<CellSet> OnlyLine(Pattern pattern) const {
    const std::vector<WallLine> lines = Lines();
    if (lines.size() != 1 || lines[0].pattern() != pattern) return std::nullopt;
    CellSet cited(mines_.size());
    for (const PatchClue& clue : lines[0].clues) cited.Insert(clue.slot);
    return Neighbourhood(cited).Includes(stall_.found) ? std::optional(cited) : std::nullopt;
  }

  std::optional<CellSet> OnlyPair(Pattern pattern) const {
    if (!Lines().empty()) return std::nullopt;
    CellSet cited(mines_.size());
    const auto is_another_way = [&](const PairFinding& finding) {
      cited.Insert(finding.richer.slot);
      cited.Insert(finding.poorer.slot);
      CellSet cells(mines_.size());
      cells.InsertPatch(finding.richer.slot, finding.mines);
      cells.InsertPatch(finding.poorer.slot, finding.safe);
      return PatternOf(finding) != pattern || !IsEnough(cells);
    };
    for (const Cell cell : (Neighbourhood(stall_.found) & clues_.numbers()).Cells()) {
      if (AnyPairWith(
              clues_.numbers().size(), cell, [this](Cell other) { return clues_.At(other); },
              is_another_way))
        return std::nullopt;
    }
    return cited;
  }

  std::optional<CellSet> AnySafeCellIsEnough() const {
    const std::vector<Cell> safe = (stall_.found - mines_).Cells();
    // What the total says of one cell that no number touches, it says of them all.
    const CellSet untouched = clues_.undecided() - Neighbourhood(clues_.numbers());
    const auto is_enough = [&](Cell cell) {
      CellSet alone(mines_.size());
      alone.Insert(cell);
      return IsEnough(untouched.Contains(cell) ? untouched : alone);
    };
    if (safe.empty() || !std::all_of(safe.begin(), safe.end(), is_enough)) return std::nullopt;
    return clues_.numbers();
  }

 private:
  // Whether single numbers find the rest, once `cells` are decided.
  bool IsEnough(const CellSet& cells) const {
    return tracer_.AfterSingles(mines_, stall_.decided | cells).Includes(stall_.found);
  }

  std::vector<WallLine> Lines() const {
    std::vector<WallLine> lines;
    for (const Cell first : clues_.numbers().Cells()) {
      for (WallLine& line :
           LinesFrom(clues_.numbers().size(), first, [this](Cell cell) { return clues_.At(cell); }))
        lines.push_back(std::move(line));
    }
    return lines;
  }

  const StallTracer& tracer_;
  const CellSet& mines_;
  const StallTracer::Stall& stall_;
  const StallClues clues_;
};

}  // namespace

int FaultsAsLesson(Pattern pattern, const CellSet& mines, const StallTracer::Stall& stall,
                   const StallTracer& tracer) {
  const StallCheck check(mines, stall, tracer);
  const bool is_line = pattern == Pattern::kOneTwoOne || pattern == Pattern::kOneTwoTwoOne;
  const std::optional<CellSet> cited = is_line                       ? check.OnlyLine(pattern)
                                       : stall.level == Level::kPair ? check.OnlyPair(pattern)
                                                                     : check.AnySafeCellIsEnough();
  if (!cited) return kNotThePattern;
  // The total is not known by its numbers.
  if (pattern == Pattern::kMineCount) return 0;
  return std::min((*cited & Neighbourhood(mines & stall.decided)).Count(), kMostForReduction);
}

}  // namespace noguess::version2

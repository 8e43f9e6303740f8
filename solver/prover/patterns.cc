#include "noguess/solver/prover/patterns.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace noguess {
namespace {

bool AreSideBySide(Cell a, Cell b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y) == 1; }

Shape ShapeOfPair(Cell first, Cell second, Patch cells_of_first) {
  const Offset apart{second.x - first.x, second.y - first.y};
  std::vector<Offset> shared;
  for (const Offset offset : cells_of_first& Patch::Drawn("###/###/###").Moved(apart))
    shared.push_back(offset);
  const auto all_agree = [&](auto side_of) {
    return std::all_of(shared.begin(), shared.end(),
                       [&](Offset each) { return side_of(each) == side_of(shared[0]); });
  };
  const bool in_column = all_agree([](Offset each) { return each.dx; });
  const bool in_row = all_agree([](Offset each) { return each.dy; });
  if (shared.size() == 3 && !in_column && !in_row) return Shape::kTriangle;
  const bool on_both_sides = apart.dx == 0 ? !in_column : !in_row;
  return AreSideBySide(first, second) && on_both_sides ? Shape::kHole : Shape::kNone;
}

// Whether the numbers turn round the corner of a covered block at `middle`.
bool IsCorner(Cell middle, const PatchClue& clue, Cell one, Cell other) {
  return AreSideBySide(middle, one) && AreSideBySide(middle, other) && one.x != other.x &&
         one.y != other.y && CountIn(clue.cells) == 5;
}

}  // namespace

Pattern PatternOfPair(int poorer_need, int richer_need, bool decides_both) {
  if (poorer_need == 1 && richer_need == 1) return Pattern::kOneOne;
  if (poorer_need == 1 && richer_need == 2) return Pattern::kOneTwo;
  return decides_both ? Pattern::kOverlap : Pattern::kSubset;
}

Pattern PatternOf(const PairFinding& finding) {
  return PatternOfPair(finding.poorer.need, finding.richer.need,
                       !finding.mines.Empty() && !finding.safe.Empty());
}

std::vector<WallLine> LinesFrom(const Size& size, Cell first,
                                const std::function<PatchClue(Cell)>& clue_of) {
  struct Wall {
    int dx, dy;
    Patch side;
    Patch middle;
  };
  static constexpr std::array<Wall, 4> kWalls = {
      {{1, 0, Patch::Drawn("###/.../..."), Patch::Drawn(".#./.../...")},
       {1, 0, Patch::Drawn(".../.../###"), Patch::Drawn(".../.../.#.")},
       {0, 1, Patch::Drawn("#../#../#.."), Patch::Drawn(".../#../...")},
       {0, 1, Patch::Drawn("..#/..#/..#"), Patch::Drawn(".../..#/...")}}};
  std::vector<WallLine> lines;
  if (!size.plain() || clue_of(first).need != 1) return lines;
  for (const Wall& wall : kWalls) {
    std::vector<PatchClue> line;
    for (int i = 0; i < 4 && (i < 2 || line.back().need == 2); ++i) {
      const PatchClue clue = clue_of({first.x + i * wall.dx, first.y + i * wall.dy});
      const bool fits = clue.need == 1 ? i != 1 && (clue.cells - wall.side).Empty()
                                       : clue.need == 2 && clue.cells == wall.side;
      if (!fits) break;
      line.push_back(clue);
    }
    if (line.size() >= 3 && line.back().need == 1) lines.push_back({std::move(line), wall.middle});
  }
  return lines;
}

Shape ShapeOfNumbers(const Size& size, std::span<const Cell> cells,
                     std::span<const PatchClue> clues) {
  if (!size.plain()) return Shape::kNone;
  if (cells.size() == 2) return ShapeOfPair(cells[0], cells[1], clues[0].cells);
  for (size_t i = 0; cells.size() == 3 && i < 3; ++i) {
    if (IsCorner(cells[i], clues[i], cells[(i + 1) % 3], cells[(i + 2) % 3])) return Shape::kCorner;
  }
  return Shape::kNone;
}

}  // namespace noguess

#include "noguess/solver/sieve/map_sieve.h"

#include <random>

#include "support/brute_force.h"
#include "support/drawn.h"

namespace noguess {
namespace {

// What single numbers decide, and what pairs then find.
std::pair<CellSet, CellSet> Sift(MapSieve& sieve, const CellSet& mines, CellSet decided) {
  CellSet found(mines.size());
  sieve.ApplySingles(mines, decided);
  sieve.FindPairs(mines, decided, found, Wanted::kAll);
  return {decided, found};
}

TEST(MapSieve, AnswersAsANewOneWhateverItSawBefore) {
  std::mt19937 random(5);
  int with_pairs = 0;
  for (const Grid grid : kTilings) {
    const Size size = SizeOn(grid, 9, 9);
    const std::vector<Cell> cells = CellSet::All(size).Cells();
    const Cell start = cells[cells.size() / 2];
    CellSet mines = RandomMines(size, size.cell_count() / 5, start, random);
    CellSet decided = CellSet::Around(size, start);
    MapSieve used(size);
    for (int change = 0; change < 60; ++change) {
      MapSieve fresh(size);
      const std::pair<CellSet, CellSet> expected = Sift(fresh, mines, decided);
      ASSERT_EQ(Sift(used, mines, decided), expected) << GridName(grid);
      with_pairs += !expected.second.Empty();
      decided = expected.first;
      const Cell cell = cells[random() % cells.size()];
      mines.Contains(cell) ? mines.Erase(cell) : mines.Insert(cell);
    }
  }
  EXPECT_GT(with_pairs, 30);
}

}  // namespace
}  // namespace noguess

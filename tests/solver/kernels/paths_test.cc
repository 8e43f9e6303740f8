#define NOGUESS_KERNELS_AVX512_EMULATED

#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/kernels/tile_areas.h"
#include "noguess/solver/prover/patch_clue.h"
#include "noguess/solver/prover/prover.h"
#include "noguess/solver/prover/tile_prover.h"
#include "noguess/solver/sieve/sieve.h"
#include "noguess/solver/sieve/tile_sieve.h"
#include "support/brute_force.h"
#include "support/drawn.h"

namespace noguess {
namespace {

// Those that this CPU runs, and the AVX-512 path's logic in whatever instructions it has.
std::vector<const KernelSet*> EveryPath() {
  static const KernelSet kEmulated = {"avx512, emulated", avx512_emulated::kSieveKernels,
                                      avx512_emulated::kProverKernels,
                                      avx512_emulated::kAreaKernels};
  std::vector<const KernelSet*> paths = RunnableKernels();
  paths.push_back(&kEmulated);
  return paths;
}

// Narrow and wide, in one tile and across seams, with rows packed in memory and not.
constexpr std::array kSizesOfTiles = {Size{5, 7},   Size{16, 16}, Size{9, 40}, Size{31, 16},
                                      Size{20, 30}, Size{32, 9},  Size{60, 31}};

Facts PairsClueByClue(const Position& position, const CellSet& proven_mines) {
  Facts found(proven_mines.size());
  const CellSet undecided = ~(position.open() | proven_mines);
  const std::vector<Cell> numbers = LiveNumbers(position, undecided).Cells();
  const auto clue = [&](Cell cell) {
    return PatchClueAt(undecided.SlotOf(cell), position, undecided, proven_mines);
  };
  for (const Cell a : numbers) {
    for (const Cell b : numbers) {
      const Offset offset{b.x - a.x, b.y - a.y};
      if (std::max(std::abs(offset.dx), std::abs(offset.dy)) > 2) continue;
      const std::optional<PairFinding> finding =
          ApplyPairRule(position.size(), clue(a), clue(b), offset);
      if (!finding) continue;
      found.mines.InsertPatch(finding->richer.slot, finding->mines);
      found.safe.InsertPatch(finding->poorer.slot, finding->safe);
    }
  }
  return found;
}

TEST(Paths, ProveByPairsWhatCluesDoOneByOne) {
  for (const KernelSet* path : EveryPath()) {
    std::mt19937 random(31);
    int decided = 0;
    for (const Size& size : kSizesOfTiles) {
      Tiling tiling(size);
      const ProverKernels& kernels = tiling.Choose(path->prover);
      for (int i = 0; i < 150; ++i) {
        // Scattered numbers meet at every offset, which those of a real game seldom do.
        const CellSet mines = RandomMines(size, size.area() * (2 + i % 5) / 10, {-2, -2}, random);
        Game game(mines);
        game.Uncover(RandomMines(size, size.area() / 2, {-2, -2}, random) - mines);
        const SealedTable table = game.Seal();
        CellSet proven(size);
        tiling.WakeAll();
        while (tiling.Sweep(Tiling::kSingles, [&](const TileFrame& frame) {
          return kernels.singles(frame, table, proven.bytes());
        })) {
        }
        Facts found(size);
        for (const TileFrame& frame : tiling.frames())
          kernels.pairs(frame, table, proven.bytes(), found.mines.bytes(), found.safe.bytes());
        const Facts expected = PairsClueByClue(game.position(), proven);
        ASSERT_EQ(found.mines, expected.mines) << path->name;
        ASSERT_EQ(found.safe, expected.safe) << path->name;
        decided += found.safe.Count();
      }
    }
    EXPECT_GT(decided, 1000);
  }
}

TEST(Paths, CountOpeningsThatLieInsideEachOther) {
  // All three end on the top left cell as they shrink.
  const CellSet mines = Mines({"..*...*..",  //
                               "..*...*..",  //
                               "***...*..",  //
                               "......*..",  //
                               "......*..",  //
                               "......*..",  //
                               "*******..",  //
                               ".........",  //
                               "........."});
  const TileFrame frame = Tiling::OnlyTile(mines.size()).value_or(TileFrame());
  for (const KernelSet* path : EveryPath()) {
    for (const AreaKernels& kernels : {path->areas.narrow, path->areas.wide}) {
      EXPECT_EQ(kernels.count_clicks(frame, mines.bytes()).openings, 3) << path->name;
      EXPECT_EQ(kernels.count_opened(frame, mines.bytes(), 4, 4), 27) << path->name;
    }
  }
}

TEST(Paths, GiveTheLevelsOfThePortableOne) {
  for (const KernelSet* path : EveryPath()) {
    std::mt19937 random(32);
    for (const Size& size : kSizesOfTiles) {
      Sieve portable(size, Level::kCount, kPortableKernels.sieve);
      Sieve sieve(size, Level::kCount, path->sieve);
      Prover prover(size, path->prover);
      int above_single = 0;
      for (int i = 0; i < 100; ++i) {
        const CellSet mines = RandomMines(size, size.area() * 17 / 100, {2, 2}, random);
        const std::optional<Level> level = portable.Grade(mines, {2, 2}, {}).value();
        Game game(mines);
        ASSERT_EQ(sieve.Grade(mines, {2, 2}, {}).value(), level) << path->name;
        ASSERT_EQ(prover.Play(game, {2, 2}, {}).value(), level) << path->name;
        above_single += level > Level::kSingle ? 1 : 0;
      }
      EXPECT_GT(above_single, 0);
    }
  }
}

}  // namespace
}  // namespace noguess

// Deals boards of many sizes, grids and densities, and fails if the sieve and the prover ever
// disagree.

#include <cstdio>
#include <cstdlib>
#include <thread>

#include "noguess/generator/packs/in_order.h"
#include "noguess/generator/search/dealer.h"
#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/prover/prover.h"
#include "noguess/solver/sieve/sieve.h"
#include "noguess/solver/status/status_macros.h"
#include "support/brute_clues.h"
#include "support/two_clue_engines.h"

namespace noguess {
namespace {

constexpr int kBoardsInRound = 1000;
using Tallies = std::array<int64_t, kLevels.size() + 1>;

// It stays as it is if its sides do not suit what is drawn.
Size OnAnotherGrid(const Size& plain, RandomStream& random) {
  Size size = {plain.width, plain.height, kGrids[random.Below(kGrids.size())],
               random.Below(2) == 0};
  if (random.Below(2) == 0)
    size = SizeOn(kTilings[random.Below(kTilings.size())], plain.width, plain.height);
  if (!CheckSize(size, kMaxGridSide).ok()) return plain;
  const int gaps = random.Below(2) * random.Below(size.cell_count() / 4);
  CellMask::Rows rows = Dealer(size).Deal(gaps, CellSet(size), random).Mask().rows();
  for (int y = 0; y < size.height; ++y) rows[y] |= size.gaps.Row(y);
  size.gaps = CellMask(rows);
  return size;
}

// Small boards with given cells, hidden numbers and zones. Brute force judges one in ten too.
absl::Status RunRoundWithClues(int round, Tallies& tallies) {
  std::mt19937 random(round);
  for (int i = 0; i < kBoardsInRound; ++i) {
    const Puzzle puzzle = i % 8 == 0 ? RandomZonedPuzzle(i / 8, random) : RandomPuzzle(i, random);
    const auto [level, fault] = CompareClueEngines(puzzle);
    if (!fault.empty() || (i % 10 == round / 10 % 10 && level != BruteLevel(puzzle)))
      return absl::InternalError("board " + std::to_string(i) + " of round " +
                                 std::to_string(round) + " is judged wrongly. " + fault);
    ++tallies[level ? static_cast<size_t>(*level) : kLevels.size()];
  }
  return absl::OkStatus();
}

// One size and density.
absl::Status RunRound(int round, Tallies& tallies) {
  if (round % 10 == 3) return RunRoundWithClues(round, tallies);
  RandomStream random(Sha256(std::to_string(round)));
  const int longest = round % 20 == 0 ? 70 : 34;
  Size size{2 + random.Below(longest), 2 + random.Below(longest * 3 / 5)};
  if (round % 3 == 2) size = OnAnotherGrid(size, random);
  const int percent = round % 10 == 1 ? random.Below(100) : 8 + random.Below(20);
  const Dealer dealer(size);
  Sieve sieve(size, Level::kCount, ActiveKernels().sieve);
  Prover prover(size, ActiveKernels().prover);
  for (int i = 0; i < kBoardsInRound; ++i) {
    const Cell start = dealer.Pick(CellSet::All(size), random);
    const CellSet mines = dealer.Deal((size.cell_count() - PocketArea(size, start)) * percent / 100,
                                      CellSet::Around(size, start), random);
    Game game(mines);
    NOGUESS_ASSIGN(const std::optional<Level> proven, prover.Play(game, start, {}));
    NOGUESS_ASSIGN(const std::optional<Level> sieved, sieve.Grade(mines, start, {}));
    if (proven != sieved)
      return absl::InternalError("they disagree on board " + std::to_string(i) + " of round " +
                                 std::to_string(round));
    ++tallies[proven ? static_cast<size_t>(*proven) : kLevels.size()];
  }
  return absl::OkStatus();
}

}  // namespace
}  // namespace noguess

int main(int argc, char** argv) {
  using namespace noguess;
  const int rounds = (argc > 1 ? std::stoi(argv[1]) : 10'000'000) / kBoardsInRound;
  Tallies total{};
  const absl::Status status = RunInOrder<Tallies>(
      0, rounds, static_cast<int>(std::thread::hardware_concurrency()), [] { return RunRound; },
      [&](const Tallies& some) {
        for (size_t i = 0; i < total.size(); ++i) total[i] += some[i];
        return absl::OkStatus();
      });
  std::printf("%s: single %ld, pair %ld, chain %ld, count %ld, need a guess %ld\n",
              status.ToString().c_str(), total[0], total[1], total[2], total[3], total[4]);
  return status.ok() && rounds > 0 ? 0 : 1;
}

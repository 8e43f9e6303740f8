// stirred_longer WIDTH HEIGHT MINES BOARDS: prints a row of a table in docs/fairness.md. It makes
// boards in version 3, and stirs each on for ten times the moves that it took, or ten for each
// mine if that is more. Every move is judged on the whole board.

#include <algorithm>
#include <cstdio>
#include <random>

#include "absl/strings/numbers.h"
#include "noguess/generator/packs/bias.h"
#include "noguess/generator/packs/in_order.h"
#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/sieve/move_judge.h"

namespace noguess {
namespace {

struct BeforeAndAfter {
  Board board;
  CellSet stirred;
};

CellSet StirOn(const Board& board, int64_t moves, int seed) {
  const Size size = board.mines.size();
  Sieve sieve(size, Level::kCount, ActiveKernels().sieve);
  MoveJudge judge(sieve, board.mines, size.center());
  std::vector<Cell> mines = board.mines.Cells();
  std::vector<Cell> room = (~board.mines - CellSet::Around(size, size.center())).Cells();
  std::mt19937 random(seed);
  for (int64_t move = 0; move < moves; ++move) {
    Cell& from = mines[random() % mines.size()];
    Cell& to = room[random() % room.size()];
    if (judge.TryMove(from, to, {}).value()) std::swap(from, to);
  }
  return judge.mines();
}

absl::Status PrintRow(const Order& order, int boards) {
  const auto make_worker = [&] {
    return [generator = Generator::For(order).value()](int index,
                                                       std::vector<BeforeAndAfter>& batch) mutable {
      const int64_t before = generator.candidates();
      const Board board = generator.Generate("longer", index).value();
      const int64_t took = std::max<int64_t>(generator.candidates() - before, board.mines.Count());
      batch.push_back({board, StirOn(board, 10 * took, index)});
      return absl::OkStatus();
    };
  };
  const CellSet rim = Rim(order.size);
  std::array<Moments, 2> clumping;
  std::array<Moments, 2> rim_density;
  std::array<Moments, 2> needs_total;
  Sieve sieve(order.size, Level::kCount, ActiveKernels().sieve);
  const auto record = [&](const std::vector<BeforeAndAfter>& batch) {
    for (const auto& [board, stirred] : batch) {
      for (const int after : {0, 1}) {
        const CellSet& mines = after == 1 ? stirred : board.mines;
        clumping[after].Add(Clumping(mines));
        rim_density[after].Add(1.0 * (mines & rim).Count() / rim.Count());
        const std::optional<Level> level = sieve.Grade(mines, order.size.center(), {}).value();
        needs_total[after].Add(level == Level::kCount ? 100 : 0);
      }
    }
    return absl::OkStatus();
  };
  const auto threads = static_cast<int>(std::thread::hardware_concurrency());
  absl::Status status =
      RunInOrder<std::vector<BeforeAndAfter>>(0, boards, threads, make_worker, record);
  std::printf("| %s/%d | %d |", SizeName(order.size).c_str(), order.mines, boards);
  for (const Moments& each : clumping)
    std::printf(" %.3f ± %.3f |", each.mean(), each.standard_error());
  std::printf(" %+.1f%% |", 100 * (clumping[0].mean() / clumping[1].mean() - 1));
  for (const Moments& each : rim_density)
    std::printf(" %.3f ± %.3f |", each.mean(), each.standard_error());
  for (const Moments& each : needs_total)
    std::printf(" %.0f%% ± %.0f |", each.mean(), each.standard_error());
  std::puts("");
  return status;
}

}  // namespace
}  // namespace noguess

int main(int argc, char** argv) {
  noguess::Order order{.generator_version = 3};
  int boards = 0;
  if (argc != 5 || !absl::SimpleAtoi(argv[1], &order.size.width) ||
      !absl::SimpleAtoi(argv[2], &order.size.height) || !absl::SimpleAtoi(argv[3], &order.mines) ||
      !absl::SimpleAtoi(argv[4], &boards)) {
    std::fputs("usage: stirred_longer WIDTH HEIGHT MINES BOARDS\n", stderr);
    return 2;
  }
  order.start = order.size.center();
  return noguess::PrintRow(order, boards).ok() ? 0 : 1;
}

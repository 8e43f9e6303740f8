// What only the library can time: single calls, and their tails.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

#include "noguess/generator/generator.h"
#include "noguess/solver/best_guess.h"
#include "noguess/solver/deduce.h"
#include "noguess/solver/game.h"
#include "noguess/solver/hint.h"
#include "noguess/solver/odds.h"
#include "noguess/solver/solve.h"

namespace noguess {
namespace {

constexpr Size kExpert{30, 16};

class Stopwatch {
 public:
  template <typename Work>
  auto Time(Work work) {
    const auto began = Deadline::Clock::now();
    auto result = work();
    micros_.push_back(
        std::chrono::duration<double, std::micro>(Deadline::Clock::now() - began).count());
    return result;
  }

  void Report(benchmark::State& state) {
    std::sort(micros_.begin(), micros_.end());
    state.counters["calls"] = static_cast<double>(micros_.size());
    state.counters["mean_us"] =
        std::accumulate(micros_.begin(), micros_.end(), 0.0) / static_cast<double>(micros_.size());
    state.counters["p99_us"] = micros_[micros_.size() * 99 / 100];
    state.counters["worst_us"] = micros_.back();
  }

 private:
  std::vector<double> micros_;
};

// Each call sets the generator up afresh, as a request does.
void FirstClick(benchmark::State& state) {
  Stopwatch watch;
  for (int i = 0; state.KeepRunning(); ++i) {
    const Cell click =
        state.range(0) == 0 ? kExpert.CellAt(i % kExpert.area()) : Cell{i % 2 * 29, i / 2 % 2 * 15};
    watch.Time([&] { return Generate({kExpert, 99, click}, std::to_string(i)).value(); });
  }
  watch.Report(state);
}
BENCHMARK(FirstClick)->ArgName("corners")->Arg(0)->Arg(1)->Iterations(9600);

enum class Dealing : uint8_t { kCornerIsSafe, kRelocatedFromCorner, kD4OpensArea };

Cell FirstClickOf(Dealing dealing) {
  return dealing == Dealing::kD4OpensArea ? Cell{3, 3} : Cell{0, 0};
}

CellSet DealExpert(Dealing dealing, int index) {
  if (dealing != Dealing::kCornerIsSafe) {
    const Method method =
        dealing == Dealing::kD4OpensArea ? Method::kDeferred : Method::kRelocation;
    return Generator::For(
               {.size = kExpert, .mines = 99, .start = FirstClickOf(dealing), .method = method})
        .value()
        .Generate("games", index)
        .value()
        .mines;
  }
  // Unlike relocation, this leaves no cell likelier than another.
  std::mt19937_64 random(1'000'000 + index);
  CellSet mines(kExpert);
  while (mines.Count() < 99)
    mines.Insert(kExpert.CellAt(1 + static_cast<int>(random() % (kExpert.area() - 1))));
  return mines;
}

// Logic, and where it stops Odds::guess or the best guess.
void ClassicGames(benchmark::State& state) {
  const auto dealing = static_cast<Dealing>(state.range(0));
  const auto guess = [&](const Position& position) {
    return state.range(1) != 0 ? FindBestGuess(position).value().value_or(BestGuess()).cell
                               : ComputeOdds(position).value().guess.value_or(Guess()).cell;
  };
  Stopwatch watch;
  double wins = 0;
  for (int i = 0; state.KeepRunning(); ++i) {
    Game game(DealExpert(dealing, i));
    for (game.Open(FirstClickOf(dealing)); game.outcome() == Outcome::kUnfinished;) {
      const std::vector<Cell> safe = Deduce(game.position()).value().safe.Cells();
      for (const Cell cell : safe) game.Open(cell);
      if (safe.empty()) game.Open(watch.Time([&] { return guess(game.position()); }));
    }
    wins += game.outcome() == Outcome::kWon ? 1 : 0;
  }
  const auto games = static_cast<double>(state.iterations());
  watch.Report(state);
  state.counters["win_rate"] = wins / games;
  state.counters["win_error"] = std::sqrt(wins * (1 - wins / games)) / games;
}
BENCHMARK(ClassicGames)
    ->ArgNames({"dealing", "best"})
    ->ArgsProduct({{0, 1, 2}, {0, 1}})
    ->Iterations(25'000);

void TimeOdds(benchmark::State& state, const Position& position) {
  Stopwatch watch;
  while (state.KeepRunning()) watch.Time([&] { return ComputeOdds(position).value(); });
  watch.Report(state);
}

void Wall(benchmark::State& state) {
  Position position({62, 7}, 110);
  for (int x = 1; x <= 60; ++x) position.Show({x, 3}, 2 + x % 2);
  TimeOdds(state, position);
}
BENCHMARK(Wall)->Iterations(20);

void Lattice(benchmark::State& state) {
  const auto gap = static_cast<int>(state.range(0));
  const CellSet mines =
      Generate({.size = kExpert, .mines = 99, .method = Method::kRelocation}, "lattice")
          .value()
          .mines;
  CellSet lattice(kExpert);
  for (int y = 1; y < 15; y += gap) {
    for (int x = 1; x < 29; x += gap) lattice.Insert(Cell{x, y});
  }
  TimeOdds(state, Position(mines, lattice - mines));
}
BENCHMARK(Lattice)->ArgName("gap")->Arg(3)->Arg(2)->Iterations(3);

// Wherever single numbers stop, for a player who sets no flags.
void Hints(benchmark::State& state) {
  const Order order{.size = kExpert,
                    .mines = 99,
                    .start = Cell{15, 8},
                    .generator_version = 3,
                    .deep_stalls = {static_cast<int>(state.range(0)), kAnyAmount.max}};
  Stopwatch watch;
  for (int i = 0; state.KeepRunning(); ++i) {
    const Board board = Generate(order, std::to_string(i)).value();
    const Cell start = board.start.value_or(Cell());
    const Proof proof = SolveWithoutReasons(board.mines, start).value();
    Game game(board.mines);
    game.Open(start);
    for (const Step& step : proof.steps) {
      if (step.rule != Level::kSingle)
        watch.Time([&] { return FindHint(game.position()).value(); });
      for (const Cell cell : step.safe) game.Open(cell);
    }
  }
  watch.Report(state);
}
BENCHMARK(Hints)->ArgName("deep_stalls")->Arg(0)->Arg(3)->Iterations(1000);

}  // namespace
}  // namespace noguess

BENCHMARK_MAIN();

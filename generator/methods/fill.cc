// Fills a winning layout up to the order's mines, and stirs it.

#include <algorithm>

#include "noguess/generator/methods/methods.h"
#include "noguess/generator/methods/mixer.h"
#include "noguess/solver/kernels/kernels.h"
#include "noguess/solver/sieve/window_walk.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr int kMostIdleOffers = 8;
constexpr int kLeastWalks = 3;
constexpr int kMostFillingWalks = 24;
// A walk offers mines to so many of the safe cells that it may change.
constexpr int kWholeShare = 1024;
// It aims a little high, so that the last few mines do not take many walks.
constexpr int kSpareMines = 4;

// The denser a board, the fewer trades are kept. On a small one they are cheap.
absl::Status StirWhole(Search& search, MoveJudge& judge) {
  const int percent = PercentMines(search);
  const int rounds =
      std::clamp((percent - 34) / 2, 1, 5) * (search.order.size.area() > 256 ? 1 : 2);
  for (int round = 0; round < rounds; ++round) {
    NOGUESS_TRY(TradeWithRim(search, judge, std::clamp((percent - 22) / 3, 1, 4)));
    NOGUESS_TRY(Sweep(search, judge, ~search.fixed));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status TradeWithRim(Search& search, MoveJudge& judge, int times) {
  const CellSet rim = Rim(search.order.size);
  const std::vector<Cell> outer = (rim - search.fixed).Cells();
  const std::vector<Cell> inner = (~(rim | search.fixed)).Cells();
  for (int i = 0; i < times && !inner.empty(); ++i) {
    for (Cell from : outer) {
      Cell to = inner[search.random.Below(static_cast<int>(inner.size()))];
      if (judge.mines().Contains(from) == judge.mines().Contains(to)) continue;
      if (judge.mines().Contains(to)) std::swap(from, to);
      NOGUESS_TRY(search.Tick());
      NOGUESS_TRY(judge.TryMove(from, to, search.deadline).status());
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<std::optional<CellSet>> FillWhole(Search& search, CellSet mines) {
  int missing = search.order.mines - mines.Count();
  MoveJudge judge(search.sieve, std::move(mines), search.start);
  for (int idle = 0; missing > 0;) {
    NOGUESS_ASSIGN(const int added, OfferMines(search, judge, ~search.fixed, missing));
    missing -= added;
    idle = added > 0 ? 0 : idle + 1;
    if (idle == kMostIdleOffers) return std::nullopt;
    if (missing > 0) NOGUESS_TRY(Sweep(search, judge, ~search.fixed));
  }
  NOGUESS_TRY(StirWhole(search, judge));
  return judge.mines();
}

absl::StatusOr<std::optional<CellSet>> FillByWindows(Search& search, CellSet mines) {
  WindowWalk window_walk(search.sieve, ActiveKernels().sieve);
  int missing = search.order.mines - mines.Count();
  int walks = 0;
  // Low at first, as a walk that runs out of mines leaves the far parts of the board emptier.
  int share = kWholeShare * missing / (search.order.size.area() - mines.Count());
  const auto visit = [&](MoveJudge& judge, const CellSet& movable) -> absl::Status {
    if (missing > 0) {
      // Drawn cell by cell, so that some parts of the board are fuller than others, as by chance.
      int wanted = 0;
      for (int safe = (movable - judge.mines()).Count(); safe > 0; --safe)
        wanted += search.random.Below(kWholeShare) < share ? 1 : 0;
      NOGUESS_ASSIGN(const int added,
                     OfferMines(search, judge, movable, std::min(wanted, missing)));
      missing -= added;
    }
    return Sweep(search, judge, movable);
  };
  const auto walk = [&] {
    ++walks;
    const int left = search.random.Below(WindowWalk::kStep.width);
    const int up = search.random.Below(WindowWalk::kStep.height);
    return window_walk.Run(mines, search.start, {-left, -up}, search.deadline, std::ref(visit));
  };

  while (missing > 0) {
    if (walks == kMostFillingWalks) return std::nullopt;
    const int before = missing;
    NOGUESS_TRY(walk());
    share = std::min(1 + share * (missing + kSpareMines) / (before - missing + 1), kWholeShare);
  }
  const int more = std::clamp((PercentMines(search) - 24) / 2, 0, 3);
  for (const int end = std::max(walks, kLeastWalks) + more; walks < end;) NOGUESS_TRY(walk());
  return mines;
}

}  // namespace noguess

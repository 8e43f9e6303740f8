#include "noguess/solver/odds.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "noguess/solver/choose_guess.h"
#include "noguess/solver/deduce.h"
#include "noguess/solver/prover/fifty_fifties.h"
#include "noguess/solver/status_macros.h"
#include "noguess/solver/wording.h"

namespace noguess {
namespace {

// Each near tie on the frontier costs another count, so a huge one compares only its best few.
constexpr int kEdgesToSpendOnTies = 1 << 20;

absl::StatusOr<Chances> CountChances(const Position& position, const Deadline& deadline) {
  NOGUESS_ASSIGN(Facts facts, Deduce(position, deadline));
  return Chances::Count(position, std::move(facts), deadline);
}

// Near ties for the safest cell, each with an upper bound on its chance to open an area, best
// first.
std::vector<Guess> NearTies(const Chances& chances) {
  const std::vector<Cell> cells = chances.undecided().Cells();
  double safest = 1;
  for (const Cell cell : cells) safest = std::min(safest, chances.MineAt(cell));
  std::array<double, 10> interior_safe{};
  for (int count = 0; count < 10; ++count) interior_safe[count] = chances.InteriorSafe(count);
  const CellSet& interior = chances.interior();
  const CellSet unsafe = chances.undecided() | chances.facts().mines;
  std::vector<Guess> ties;
  for (const Cell cell : cells) {
    if (chances.MineAt(cell) > safest + kNearTie) continue;
    const Slot slot = interior.SlotOf(cell);
    double bound = interior_safe[CountIn(interior.PatchAt(slot))];
    for (const Offset offset : unsafe.PatchAt(slot) - interior.PatchAt(slot)) {
      const Cell neighbour{cell.x + offset.dx, cell.y + offset.dy};
      bound = std::min(bound, 1 - chances.MineAt(neighbour));
    }
    ties.push_back({cell, chances.MineAt(cell), bound});
  }
  std::stable_sort(ties.begin(), ties.end(), [](const Guess& a, const Guess& b) {
    return a.opening_chance > b.opening_chance;
  });
  return ties;
}

absl::StatusOr<Guess> RecommendGuess(Chances& chances) {
  std::vector<Guess> ties = NearTies(chances);
  ties.resize(std::min<size_t>(ties.size(), 4 + kEdgesToSpendOnTies / (chances.edge_count() + 64)));
  Guess best{.opening_chance = -1};
  for (Guess guess : ties) {
    const auto beats_best = [&] {
      return guess.opening_chance > best.opening_chance + kRounding ||
             (guess.opening_chance > best.opening_chance - kRounding &&
              guess.mine_chance < best.mine_chance - kRounding);
    };
    if (!beats_best()) continue;
    NOGUESS_ASSIGN(guess.opening_chance,
                   chances.AllSafe(CellSet::Around(chances.position().size(), guess.cell)));
    if (beats_best()) best = guess;
  }
  return best;
}

absl::StatusOr<Odds> OddsFrom(Chances& chances) {
  Odds odds{.mine_chances = chances.mine_chances(), .facts = chances.facts()};
  NOGUESS_ASSIGN(odds.fifty_fifties, FindFiftyFifties(chances));
  if (odds.facts.safe.Empty() && !chances.undecided().Empty()) {
    NOGUESS_ASSIGN(odds.guess, RecommendGuess(chances));
  }
  return odds;
}

std::string DescribeFiftyFifties(const Odds& odds) {
  const size_t count = odds.fifty_fifties.size();
  return absl::StrCat(NameCells(odds.fifty_fifties.front()), " are a true 50/50",
                      count == 1 ? "" : absl::StrCat(", one of ", count),
                      ": nothing later can settle it");
}

std::string AdviseGuess(const Odds& odds, const Guess& safest) {
  if (const std::optional<BestGuess>& best = odds.best_guess) {
    return absl::StrFormat(
        "The best guess is %s: a %.1f%% chance of a mine, %s.", CellName(best->cell),
        100 * best->mine_chance,
        best->win_chance ? absl::StrFormat("and a %.1f%% chance to win", 100 * *best->win_chance)
                         : "judged by looking ahead");
  }
  if (!odds.fifty_fifties.empty()) {
    return absl::StrCat(DescribeFiftyFifties(odds), ", so take it early. Open ",
                        CellName(odds.fifty_fifties.front().front()), ".");
  }
  return absl::StrFormat("Try %s: a %.1f%% chance of a mine, and a %.1f%% chance to open an area.",
                         CellName(safest.cell), 100 * safest.mine_chance,
                         100 * safest.opening_chance);
}

}  // namespace

absl::StatusOr<Odds> ComputeOdds(const Position& position, const Deadline& deadline) {
  NOGUESS_ASSIGN(Chances chances, CountChances(position, deadline));
  return OddsFrom(chances);
}

absl::StatusOr<Odds> ComputeOddsAndBestGuess(const Position& position, const Deadline& deadline) {
  NOGUESS_ASSIGN(Chances chances, CountChances(position, deadline));
  NOGUESS_ASSIGN(Odds odds, OddsFrom(chances));
  if (odds.guess) {
    NOGUESS_ASSIGN(odds.best_guess, ChooseGuess(chances, odds.fifty_fifties, deadline));
  }
  return odds;
}

absl::StatusOr<double> RiskOf(const Position& position, const CellSet& cells,
                              const Deadline& deadline) {
  NOGUESS_ASSIGN(Chances chances, CountChances(position, deadline));
  NOGUESS_ASSIGN(const double safe, chances.AllSafe(cells));
  return std::max(1 - safe, 0.0);
}

std::string Advise(const Odds& odds) {
  if (odds.guess) return "No cell is safe. " + AdviseGuess(odds, *odds.guess);
  const std::vector<Cell> safe = odds.facts.safe.Cells();
  if (safe.empty()) return "Every safe cell is open: the game is won.";
  return absl::StrCat(NameCells(safe), safe.size() == 1 ? " is safe." : " are safe.",
                      odds.fifty_fifties.empty() ? "" : " " + DescribeFiftyFifties(odds) + ".");
}

std::optional<Cell> AdvisedGuess(const Odds& odds) {
  if (!odds.guess) return std::nullopt;
  if (odds.best_guess) return odds.best_guess->cell;
  return odds.fifty_fifties.empty() ? odds.guess->cell : odds.fifty_fifties.front().front();
}

}  // namespace noguess

#include "noguess/solver/odds.h"

#include <algorithm>
#include <cmath>

#include "noguess/solver/analysis/choose_guess.h"
#include "noguess/solver/deduce.h"
#include "noguess/solver/grid.h"
#include "noguess/solver/prover/fifty_fifties.h"
#include "noguess/solver/status/status_macros.h"
#include "noguess/solver/teacher/wording.h"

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
  const CellSet& interior = chances.interior();
  std::array<double, Map::kMostNeighbours + 2> interior_safe{};
  for (int count = 0; count < MostNeighbours(interior.size()) + 2; ++count)
    interior_safe[count] = chances.InteriorSafe(count);
  const CellSet unsafe = (chances.undecided() | chances.facts().mines) - interior;
  std::vector<Guess> ties;
  for (const Cell cell : cells) {
    if (chances.MineAt(cell) > safest + kNearTie) continue;
    const Slot slot = interior.SlotOf(cell);
    double bound = interior_safe[interior.CountAt(slot)];
    unsafe.ForEachAround(
        slot, [&](Slot near) { bound = std::min(bound, 1 - chances.MineAt(unsafe.CellAt(near))); });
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

// To a tenth. A chance that is not a certainty never shows as one.
double Percent(double chance) {
  const double tenths = std::round(1000 * chance);
  return (chance > 0 && chance < 1 - 1e-9 ? std::clamp(tenths, 1.0, 999.0) : tenths) / 10;
}

void TellFiftyFifties(const Odds& odds, std::vector<Sentence>& sentences) {
  if (odds.fifty_fifties.empty()) return;
  const std::vector<Cell>& cells = odds.fifty_fifties.front();
  sentences.push_back({"odds.fiftyFifty",
                       {.count = static_cast<int>(cells.size()), .cell = CellName(cells.front())},
                       cells});
  const int others = static_cast<int>(odds.fifty_fifties.size()) - 1;
  if (others > 0) sentences.push_back({"odds.moreFiftyFifties", {.count = others}});
}

void TellGuess(const Odds& odds, const Guess& safest, std::vector<Sentence>& sentences) {
  const Cell cell = AdvisedGuess(odds).value_or(safest.cell);
  Sentence guess{"odds.try", {.cell = CellName(cell)}, {cell}};
  if (const std::optional<BestGuess>& best = odds.best_guess) {
    guess.id = best->win_chance ? "odds.best" : "odds.bestAhead";
    guess.values.risk = Percent(best->mine_chance);
    if (best->win_chance) guess.values.chance = Percent(*best->win_chance);
  } else if (!odds.fifty_fifties.empty()) {
    TellFiftyFifties(odds, sentences);
    guess.id = "odds.takeEarly";
  } else {
    guess.values.risk = Percent(safest.mine_chance);
    guess.values.chance = Percent(safest.opening_chance);
  }
  sentences.push_back(std::move(guess));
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

absl::StatusOr<Odds> OddsBeforeFirstClick(Position position, Cell start, const Deadline& deadline) {
  // The start is safe and has shown nothing yet, just as a cell with a hidden number.
  position.ShowHidden(start);
  NOGUESS_ASSIGN(const Chances chances, CountChances(position, deadline));
  Odds odds{chances.mine_chances(), chances.facts()};
  odds.facts.safe.Insert(start);
  return odds;
}

absl::StatusOr<double> RiskOf(const Position& position, const CellSet& cells,
                              const Deadline& deadline) {
  NOGUESS_ASSIGN(Chances chances, CountChances(position, deadline));
  NOGUESS_ASSIGN(const double safe, chances.AllSafe(cells));
  return std::max(1 - safe, 0.0);
}

std::vector<Sentence> AdviceSentences(const Odds& odds) {
  const std::vector<Cell> safe = odds.facts.safe.Cells();
  if (safe.empty()) {
    std::vector<Sentence> sentences = {{odds.guess ? "odds.noneSafe" : "hint.won"}};
    if (odds.guess) TellGuess(odds, *odds.guess, sentences);
    return sentences;
  }
  std::vector<Sentence> sentences = {{safe.size() > kMostListed ? "odds.manySafe" : "odds.safe",
                                      {.count = static_cast<int>(safe.size()),
                                       .cell = CellName(safe.front()),
                                       .safe = NamesOf(safe)},
                                      safe}};
  sentences.front().marks = MarksOf(safe, Role::kSafe);
  TellFiftyFifties(odds, sentences);
  return sentences;
}

std::string Advise(const Odds& odds) { return InEnglish(AdviceSentences(odds)); }

std::optional<Cell> AdvisedGuess(const Odds& odds) {
  if (!odds.guess) return std::nullopt;
  if (odds.best_guess) return odds.best_guess->cell;
  return odds.fifty_fifties.empty() ? odds.guess->cell : odds.fifty_fifties.front().front();
}

}  // namespace noguess

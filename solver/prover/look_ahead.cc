#include "noguess/solver/prover/look_ahead.h"

#include <algorithm>
#include <utility>

#include "noguess/solver/grid.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// The work for one position, roughly in edges of diagrams.
constexpr int64_t kLookAheadWork = 2'000'000;
// The chance that a cell which a guess makes safe leads no further. Expert games are won about as
// often with half of this, or half as much again.
constexpr double kLeadsNowhere = 0.3;
// A cell that is so much less safe than the safest does not make up for it.
constexpr double kMostExtraRisk = 0.11;
// Nor does an interior cell with more of the interior than this round it, itself included.
constexpr int kMostInteriorAround = 4;

// The cells worth judging, the safest first.
std::vector<Cell> CandidatesToGuess(const Chances& chances) {
  const CellSet& interior = chances.interior();
  const CellSet frontier = chances.undecided() - interior;
  // Away from the frontier, cells differ only in how many neighbours they have.
  std::array<bool, Map::kMostNeighbours + 2> seen{};
  std::vector<Cell> cells;
  chances.undecided().ForEachSlot([&](Slot slot) {
    const int around = interior.CountAt(slot);
    if (frontier.CountAt(slot) == 0 ? !std::exchange(seen.at(around), true)
                                    : frontier.Contains(slot) || around <= kMostInteriorAround)
      cells.push_back(interior.CellAt(slot));
  });
  std::ranges::stable_sort(cells, {}, [&](Cell cell) { return chances.MineAt(cell); });
  return cells;
}

class GuessJudge {
 public:
  GuessJudge(const Chances& chances, const Deadline& deadline)
      : chances_(chances),
        deadline_(deadline),
        reasoner_(chances.position().size()),
        clues_(Clues(chances.position()).Touching(chances.undecided())) {}

  bool has_work_left() const { return work_ < kLookAheadWork; }

  // The chance to survive this guess and the next. It stops once that cannot be over `to_beat`.
  absl::StatusOr<double> Worth(Cell cell, double to_beat) {
    Position after = chances_.position();
    const Slot slot = after.open().SlotOf(cell);
    std::vector<ClueId> clues = clues_;
    clues.emplace_back(slot);
    const double safety = 1 - chances_.MineAt(cell);
    double worth = safety;
    double untried = safety;
    for (int number = chances_.facts().mines.CountAt(slot);
         number <= MostNeighbours(after.size().grid) && untried > kRounding && worth > to_beat;
         ++number) {
      after.Show(cell, number);
      NOGUESS_ASSIGN(const Prospect prospect, Survey(after, clues));
      // A cell that can show only one number tells nothing.
      if (prospect.chance > safety - kRounding) return 0;
      worth -= prospect.chance * prospect.next_risk;
      untried -= prospect.chance;
    }
    return worth;
  }

 private:
  struct Prospect {
    double chance = 0;
    double next_risk = 0;
  };

  absl::StatusOr<Prospect> Survey(const Position& after, std::span<const ClueId> clues) {
    Facts facts = chances_.facts();
    NOGUESS_ASSIGN(const bool fits, reasoner_.ApplyClues(after, clues, facts, deadline_));
    const Diagram& diagram = reasoner_.diagram();
    // On a long frontier, each edge is weighed for many more mine counts.
    work_ += after.open().word_count() + std::ssize(clues) +
             int64_t{diagram.edge_count()} * (1 + diagram.frontier().group_count() / 64);
    if (!fits) return Prospect();
    NOGUESS_ASSIGN(const auto tally, TallyLayouts<LayoutCount>(diagram, reasoner_.remainder(),
                                                               TallyDepth::kByGroup, deadline_));
    if (!tally.total.any()) return Prospect();

    int safe = facts.safe.Count();
    double least_risk = 0.5;
    const auto note = [&](double risk, int cells) {
      if (risk == 0) safe += cells;
      if (risk > 0) least_risk = std::min(least_risk, risk);
    };
    for (int rank = 0; rank < std::ssize(tally.by_group); ++rank) {
      const Group& group = diagram.frontier().group(rank);
      if (!facts.safe.Contains(group.slots[0]))
        note(MeanMinesOfGroup(tally, rank) / group.size, group.size);
    }
    if (const int cells = reasoner_.remainder().interior_cells; cells > 0)
      note(MeanMinesOfInterior(tally) / cells, cells);
    for (; safe > 0 && least_risk > kRounding; --safe) least_risk *= kLeadsNowhere;
    return Prospect{tally.total / chances_.total(), least_risk};
  }

  const Chances& chances_;
  const Deadline& deadline_;
  Reasoner reasoner_;
  std::vector<ClueId> clues_;
  int64_t work_ = 0;
};

}  // namespace

absl::StatusOr<Cell> LookAhead(const Chances& chances, const Deadline& deadline) {
  const std::vector<Cell> candidates = CandidatesToGuess(chances);
  const double most_risk = chances.MineAt(candidates.front()) + kMostExtraRisk;
  GuessJudge judge(chances, deadline);
  Cell best = candidates.front();
  double best_worth = 0;
  for (const Cell cell : candidates) {
    const double risk = chances.MineAt(cell);
    if (1 - risk <= best_worth || (risk > most_risk && best_worth > 0) || !judge.has_work_left())
      break;
    const absl::StatusOr<double> worth = judge.Worth(cell, best_worth);
    if (IsTooTangled(worth.status())) break;
    NOGUESS_TRY(worth.status());
    if (*worth <= best_worth + kRounding) continue;
    best = cell;
    best_worth = *worth;
  }
  return best;
}

}  // namespace noguess

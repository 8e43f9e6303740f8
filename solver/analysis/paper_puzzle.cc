#include "noguess/solver/analysis/paper_puzzle.h"

#include <algorithm>
#include <optional>

#include "noguess/solver/prover/patch_clue.h"
#include "noguess/solver/prover/reasoner.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr int kLargestPruned = 2500;
// Chains are tried only once so few cells are left. People can follow those, and they are quick.
constexpr int kMostCellsForChains = 48;

// Works out what some printed numbers decide.
class PaperSolver {
 public:
  explicit PaperSolver(const CellSet& mines)
      : mines_(mines), all_numbers_(mines, ~mines), reasoner_(mines.size()), facts_(mines.size()) {}

  void Restart(const CellSet& shown) {
    shown_ = facts_.safe = shown;
    facts_.mines.Clear();
    undecided_ = ~shown;
    for_singles_ = shown.Slots();
    for_pairs_.clear();
  }

  void Show(Slot slot) {
    shown_.Insert(slot);
    Decide(slot, Patch::Middle(), facts_.safe);
  }

  const CellSet& shown() const { return shown_; }
  const CellSet& undecided() const { return undecided_; }

  // Applies the two lowest levels, as far as `highest`, and returns the highest that it needed.
  Level ApplyEasyRules(Level highest) {
    Level used = Level::kSingle;
    while (!for_singles_.empty() || (highest > Level::kSingle && !for_pairs_.empty())) {
      if (!for_singles_.empty()) {
        ApplySingle();
      } else if (ApplyPair()) {
        used = Level::kPair;
      }
    }
    return used;
  }

  // The lowest level up to `highest` that solves the puzzle, if any does.
  absl::StatusOr<std::optional<Level>> Solve(Level highest, const Deadline& deadline) {
    for (const Level level : kLevels) {
      if (level > highest || (level > Level::kPair && undecided_.Count() > kMostCellsForChains))
        break;
      if (level <= Level::kPair) {
        ApplyEasyRules(level);
      } else {
        // Safe cells are passed as facts, so that only the printed numbers are read.
        const Position position(mines_, shown_);
        facts_.safe -= shown_;
        NOGUESS_TRY(
            reasoner_.Apply(level, position, Clues(position).Touching(undecided_), facts_, deadline)
                .status());
        undecided_ = Undecided(position, facts_);
      }
      if (!undecided_.Intersects(mines_) || mines_.Includes(undecided_)) return level;
    }
    return std::nullopt;
  }

 private:
  PatchClue ClueOf(Slot slot) const {
    return PatchClueAt(slot, all_numbers_, undecided_, facts_.mines);
  }

  void Decide(Slot center, Patch cells, CellSet& into) {
    for (const Offset offset : cells) {
      const Slot cell = shown_.SlotAt(center, offset);
      into.Insert(cell);
      undecided_.Erase(cell);
      for (const Offset to_number : shown_.PatchAt(cell))
        for_singles_.push_back(shown_.SlotAt(cell, to_number));
    }
  }

  void ApplySingle() {
    const PatchClue clue = ClueOf(for_singles_.back());
    for_singles_.pop_back();
    if (clue.need == 0 || clue.need == CountIn(clue.cells)) {
      Decide(clue.slot, clue.cells, clue.need == 0 ? facts_.safe : facts_.mines);
    } else {
      for_pairs_.push_back(clue.slot);
    }
  }

  bool ApplyPair() {
    const auto clue_of = [&](Cell cell) {
      return shown_.size().Contains(cell) && shown_.Contains(cell) ? ClueOf(shown_.SlotOf(cell))
                                                                   : PatchClue();
    };
    const auto decide = [&](const PairFinding& finding) {
      Decide(finding.richer.slot, finding.mines, facts_.mines);
      Decide(finding.poorer.slot, finding.safe, facts_.safe);
      return true;
    };
    if (AnyPairWith(shown_.size(), shown_.CellAt(for_pairs_.back()), clue_of, decide)) return true;
    for_pairs_.pop_back();
    return false;
  }

  const CellSet& mines_;
  const Position all_numbers_;
  Reasoner reasoner_;
  CellSet shown_;
  Facts facts_;
  CellSet undecided_;
  std::vector<Slot> for_singles_;
  std::vector<Slot> for_pairs_;
};

// In an order that leaves no stripes on the page.
std::vector<Slot> Scattered(const CellSet& cells, int attempt) {
  const auto key = [&](Slot slot) {
    const uint32_t spread = static_cast<uint32_t>(slot.index() + 1 + (attempt << 16)) * 0x9e3779b1U;
    return (spread ^ spread >> 15) * 0x85ebca6bU;
  };
  std::vector<Slot> slots = cells.Slots();
  std::sort(slots.begin(), slots.end(), [&](Slot a, Slot b) { return key(a) < key(b); });
  return slots;
}

// Shows each safe cell that the ones before it leave undecided.
CellSet EnoughNumbers(const CellSet& mines, Level highest, PaperSolver& solver) {
  solver.Restart(CellSet(mines.size()));
  for (const Slot slot : Scattered(~mines, 0)) {
    if (!solver.undecided().Contains(slot)) continue;
    solver.Show(slot);
    solver.ApplyEasyRules(highest);
  }
  return solver.shown();
}

// Takes out each number that the rest can do without.
absl::StatusOr<CellSet> NeededNumbers(const CellSet& mines, Level highest, int attempt,
                                      PaperSolver& solver, const Deadline& deadline) {
  CellSet shown = ~mines;
  for (const Slot slot : Scattered(~mines, attempt)) {
    NOGUESS_TRY(deadline.Checkpoint());
    shown.Erase(slot);
    solver.Restart(shown);
    NOGUESS_ASSIGN(const std::optional<Level> level, solver.Solve(highest, deadline));
    if (!level) shown.Insert(slot);
  }
  return shown;
}

}  // namespace

absl::StatusOr<PaperPuzzle> MakePaperPuzzle(const CellSet& mines, Level highest,
                                            const Deadline& deadline) {
  PaperSolver solver(mines);
  const int area = mines.size().area();
  PaperPuzzle hardest;
  // A small board often comes out easier than it could, and is quick to try again.
  for (int attempt = 0;
       attempt == 0 || (hardest.level < highest && attempt * area < kLargestPruned / 2);
       ++attempt) {
    NOGUESS_ASSIGN(CellSet shown, area <= kLargestPruned
                                      ? NeededNumbers(mines, highest, attempt, solver, deadline)
                                      : EnoughNumbers(mines, highest, solver));
    solver.Restart(shown);
    NOGUESS_ASSIGN(const std::optional<Level> level, solver.Solve(highest, deadline));
    if (!level) return absl::InternalError("a paper puzzle has too few numbers");
    if (attempt == 0 || level > hardest.level) hardest = {std::move(shown), *level};
  }
  return hardest;
}

}  // namespace noguess

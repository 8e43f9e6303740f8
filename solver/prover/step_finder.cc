#include "noguess/solver/prover/step_finder.h"

#include <algorithm>

#include "noguess/solver/prover/patterns.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// How many of the provable cells are tried in search of the shortest argument.
constexpr size_t kTargetsTried = 4;

// The last step, and before it the ones that it rests on.
std::vector<Step> KeepNeeded(std::vector<Step> steps, Size size) {
  const bool needs_all = steps.back().rule == Level::kCount;
  CellSet needed(size);
  std::vector<Step> kept;
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    const auto is_needed = [&](Cell mine) { return needed.Contains(mine); };
    if (!kept.empty() && !needs_all &&
        std::none_of(step->mines.begin(), step->mines.end(), is_needed))
      continue;
    for (const Cell mine : step->known_mines) needed.Insert(mine);
    kept.push_back(std::move(*step));
  }
  std::reverse(kept.begin(), kept.end());
  return kept;
}

}  // namespace

StepFinder::StepFinder(const Position& position)
    : position_(position),
      reasoner_(position.size()),
      known_(position.size()),
      undecided_(CellSet::All(position.size())),
      unpaired_(position.size()) {}

absl::StatusOr<std::optional<Step>> StepFinder::Next(const Deadline& deadline) {
  NOGUESS_TRY(deadline.Checkpoint());
  NoticeChanges();
  std::optional<Step> step = FindSingle();
  if (!step) {
    const std::vector<Cell> numbers = unpaired_.Cells();
    for (auto cell = numbers.begin(); !step && cell != numbers.end(); ++cell)
      step = FindLine(*cell);
    for (auto cell = numbers.begin(); !step && cell != numbers.end(); ++cell) {
      step = FindPair(*cell);
      if (!step) unpaired_.Erase(*cell);
    }
  }
  for (const Level rule : {Level::kChain, Level::kCount}) {
    if (step) break;
    NOGUESS_ASSIGN(step, FindByReasoner(rule, deadline));
  }
  if (step) {
    for (const Cell mine : step->mines) known_.mines.Insert(mine);
  }
  return step;
}

absl::StatusOr<std::vector<Step>> StepFinder::ToSafety(const Deadline& deadline) {
  std::vector<Step> steps;
  while (steps.empty() || steps.back().safe.empty()) {
    NOGUESS_ASSIGN(std::optional<Step> step, Next(deadline));
    if (!step || (step->safe.empty() && step->mines.empty())) return std::vector<Step>();
    steps.push_back(*std::move(step));
  }
  return KeepNeeded(std::move(steps), position_.size());
}

void StepFinder::NoticeChanges() {
  CellSet undecided = Undecided(position_, known_);
  for (const Cell cell : LiveNumbers(position_, undecided_ - undecided).Cells())
    changed_.push_back(cell);
  undecided_ = std::move(undecided);
}

Clue StepFinder::ClueOf(Cell cell) const {
  if (!position_.size().Contains(cell) || !position_.open().Contains(cell)) return {};
  return ClueAt(undecided_.SlotOf(cell), position_, undecided_, known_.mines);
}

std::optional<Step> StepFinder::FindSingle() {
  // Safe cells come before mines, because they are what wins.
  while (!changed_.empty() || !full_.empty()) {
    const bool fresh = !changed_.empty();
    std::deque<Cell>& queue = fresh ? changed_ : full_;
    const Cell cell = queue.front();
    queue.pop_front();
    const Clue clue = ClueOf(cell);
    if (clue.cells.Empty()) continue;
    const bool full = clue.need == CountIn(clue.cells);
    if (full && fresh) {
      full_.push_back(cell);
    } else if (full || clue.need == 0) {
      Facts found(position_.size());
      (full ? found.mines : found.safe).InsertPatch(clue.slot, clue.cells);
      return MakeStep(Level::kSingle, full ? Pattern::kFull : Pattern::kSatisfied, {&clue.slot, 1},
                      found);
    } else {
      unpaired_.Insert(cell);
    }
  }
  return std::nullopt;
}

std::optional<Step> StepFinder::FindLine(Cell first) const {
  const std::vector<WallLine> lines =
      LinesFrom(position_.size(), first, [this](Cell cell) { return ClueOf(cell); });
  if (lines.empty()) return std::nullopt;
  const WallLine& line = lines.front();
  Facts found(position_.size());
  std::vector<Slot> numbers;
  for (const Clue& clue : line.clues) {
    numbers.push_back(clue.slot);
    found.safe.InsertPatch(clue.slot, clue.cells);
    if ((clue.need == 1) == (line.clues.size() == 3))
      found.mines.InsertPatch(clue.slot, line.facing);
  }
  found.safe -= found.mines;
  return MakeStep(Level::kPair, line.pattern(), numbers, found);
}

std::optional<Step> StepFinder::FindPair(Cell cell) const {
  std::optional<Step> step;
  const auto take = [&](const PairFinding& finding) {
    Facts found(position_.size());
    found.mines.InsertPatch(finding.richer.slot, finding.mines);
    found.safe.InsertPatch(finding.poorer.slot, finding.safe);
    // With equal needs, the sentence starts from the number whose cells lie inside the other's.
    std::array numbers = {finding.poorer.slot, finding.richer.slot};
    if (finding.mines.Empty()) std::swap(numbers[0], numbers[1]);
    step = MakeStep(Level::kPair, PatternOf(finding), numbers, found);
    return true;
  };
  AnyPairWith(
      position_.size(), cell, [this](Cell other) { return ClueOf(other); }, take);
  return step;
}

absl::StatusOr<std::optional<Step>> StepFinder::FindByReasoner(Level rule,
                                                               const Deadline& deadline) {
  const std::vector<Slot> numbers = LiveNumbers(position_, undecided_).Slots();
  Facts found = known_;
  NOGUESS_TRY(reasoner_.Apply(rule, position_, numbers, found, deadline).status());
  const std::vector<Slot> targets = found.safe.Slots();
  if (targets.empty()) return std::nullopt;
  std::vector<Slot> best = numbers;
  const size_t tries = std::min(targets.size(), kTargetsTried);
  for (size_t i = 0; i < tries; ++i) {
    NOGUESS_ASSIGN(std::vector<Slot> needed,
                   FewestNumbersFor(targets[i * targets.size() / tries], rule, numbers, deadline));
    if (needed.size() < best.size()) best = std::move(needed);
  }
  return StepOf(rule, std::move(best), deadline);
}

absl::StatusOr<Step> StepFinder::StepOf(Level rule, std::vector<Slot> numbers,
                                        const Deadline& deadline) {
  std::sort(numbers.begin(), numbers.end());
  Facts found = known_;
  NOGUESS_TRY(reasoner_.Apply(rule, position_, numbers, found, deadline).status());
  found.mines -= known_.mines;
  return MakeStep(rule, rule == Level::kChain ? Pattern::kChain : Pattern::kMineCount, numbers,
                  found);
}

absl::StatusOr<Step> StepFinder::StepFor(Cell cell, const Deadline& deadline) {
  const CellSet covered = ~position_.open();
  const std::vector<Slot> all_numbers = LiveNumbers(position_, covered).Slots();
  Facts by_numbers(position_.size());
  NOGUESS_TRY(reasoner_.ApplyNumbers(position_, all_numbers, by_numbers, deadline).status());
  const bool needs_total = !by_numbers.safe.Contains(cell) && !by_numbers.mines.Contains(cell);
  if (needs_total) known_.mines = by_numbers.mines;
  for (const Slot number : all_numbers) {
    // A player sees these at a glance.
    if (position_.NumberAt(number) != CountIn(covered.PatchAt(number))) continue;
    CellSet mines(position_.size());
    mines.InsertPatch(number, covered.PatchAt(number));
    if (!mines.Contains(cell)) {
      known_.mines |= mines;
      continue;
    }
    known_.mines.Clear();
    undecided_ = covered;
    return StepOf(Level::kChain, {number}, deadline);
  }
  undecided_ = Undecided(position_, known_);
  const Level rule = needs_total ? Level::kCount : Level::kChain;
  NOGUESS_ASSIGN(std::vector<Slot> numbers,
                 FewestNumbersFor(covered.SlotOf(cell), rule,
                                  LiveNumbers(position_, undecided_).Slots(), deadline));
  return StepOf(rule, std::move(numbers), deadline);
}

absl::StatusOr<std::vector<Slot>> StepFinder::FewestNumbersFor(Slot target, Level rule,
                                                               std::vector<Slot> numbers,
                                                               const Deadline& deadline) {
  const auto distance = [&](Slot slot) {
    return std::pair(position_.size().Distance(undecided_.CellAt(slot), undecided_.CellAt(target)),
                     slot);
  };
  std::sort(numbers.begin(), numbers.end(),
            [&](Slot a, Slot b) { return distance(a) < distance(b); });
  const auto suffices = [&](std::span<const Slot> some) -> absl::StatusOr<bool> {
    Facts found = known_;
    NOGUESS_TRY(reasoner_.Apply(rule, position_, some, found, deadline).status());
    return found.safe.Contains(target) || found.mines.Contains(target);
  };
  for (size_t nearest = 8; nearest < numbers.size(); nearest *= 2) {
    NOGUESS_ASSIGN(const bool enough, suffices(std::span(numbers).first(nearest)));
    if (enough) numbers.resize(nearest);
  }
  return ShrinkToMinimal(std::move(numbers), suffices);
}

Step StepFinder::MakeStep(Level rule, Pattern pattern, std::span<const Slot> numbers,
                          const Facts& found) const {
  Step step{
      .rule = rule, .pattern = pattern, .safe = found.safe.Cells(), .mines = found.mines.Cells()};
  CellSet known_mines(position_.size());
  std::vector<Cell> cells;
  std::vector<Clue> clues;
  for (const Slot slot : numbers) {
    cells.push_back(undecided_.CellAt(slot));
    clues.push_back(ClueOf(cells.back()));
    step.numbers.push_back({cells.back(), position_.NumberAt(slot), clues.back().need});
    known_mines.InsertPatch(slot, known_.mines.PatchAt(slot));
  }
  step.known_mines = known_mines.Cells();
  step.reduced = (rule == Level::kPair || rule == Level::kChain) && !step.known_mines.empty();
  if (rule != Level::kCount) step.shape = ShapeOfNumbers(position_.size(), cells, clues);
  if (rule == Level::kCount) step.mines_left = position_.mine_count() - known_.mines.Count();
  return step;
}

}  // namespace noguess

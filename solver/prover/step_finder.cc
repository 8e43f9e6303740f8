#include "noguess/solver/prover/step_finder.h"

#include <algorithm>
#include <tuple>

#include "noguess/solver/prover/patterns.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// How many of the provable cells are tried in search of the shortest argument.
constexpr size_t kTargetsTried = 4;

// Near numbers go first, since those pairs are the easiest to see: the own row, the one below, the
// one above, and so on, and in each row likewise. Zones go last.
std::tuple<int, int, ClueId> PlaceInSight(const CellSet& board, ClueId from, ClueId to) {
  if (from.is_zone() || to.is_zone()) return {to.is_zone() ? 2 * kMaxSide : 0, 0, to};
  const auto turn = [](int apart) { return apart > 0 ? 2 * apart - 1 : -2 * apart; };
  const Offset way = WayBetween(board.size(), board.CellAt(from.slot()), board.CellAt(to.slot()));
  return {turn(way.dy), turn(way.dx), to};
}

}  // namespace

StepFinder::StepFinder(const Clues& clues)
    : clues_(clues),
      position_(clues.position()),
      reasoner_(position_.size()),
      known_(position_.size()),
      undecided_(CellSet::All(position_.size())),
      unpaired_numbers_(position_.size()),
      unpaired_zones_(clues.zones().size()) {
  // A zone can say something before any of its cells has changed.
  for (int zone = 0; zone < std::ssize(clues.zones()); ++zone)
    changed_.push_back(ClueId::OfZone(zone));
}

absl::StatusOr<std::optional<Step>> StepFinder::Next(const Deadline& deadline) {
  NOGUESS_TRY(deadline.Checkpoint());
  std::optional<Step> step = FindQuick();
  for (const Level rule : {Level::kChain, Level::kCount}) {
    if (step) break;
    NOGUESS_ASSIGN(step, FindByReasoner(rule, deadline));
  }
  if (step) Take(*step);
  return step;
}

std::optional<Step> StepFinder::FindQuick(const std::optional<Patterns>& known) {
  NoticeChanges();
  if (std::optional<Step> step = FindSingle()) return step;
  return known ? FindKnownPair(*known) : FindAnyPair();
}

void StepFinder::Take(const Step& step) {
  for (const Cell mine : step.mines) known_.mines.Insert(mine);
}

void StepFinder::NoticeChanges() {
  CellSet undecided = Undecided(position_, known_);
  for (const ClueId id : clues_.Touching(undecided_ - undecided)) changed_.push_back(id);
  undecided_ = std::move(undecided);
}

PatchClue StepFinder::PatchClueOf(Cell cell) const {
  if (!position_.size().Contains(cell) || !position_.ShowsNumber(cell)) return {};
  return PatchClueAt(undecided_.SlotOf(cell), position_, undecided_, known_.mines);
}

std::optional<Step> StepFinder::FindSingle() {
  // Safe cells come before mines, because they are what wins.
  while (!changed_.empty() || !full_.empty()) {
    const bool fresh = !changed_.empty();
    std::deque<ClueId>& queue = fresh ? changed_ : full_;
    const ClueId id = queue.front();
    queue.pop_front();
    if (clues_.CountIn(undecided_, id) == 0) continue;
    const Clue clue = ClueOf(id);
    const bool full = clue.need == clue.size();
    if (full && fresh) {
      full_.push_back(id);
    } else if (full || clue.need == 0) {
      Facts found(position_.size());
      for (const Slot slot : clue.cells) (full ? found.mines : found.safe).Insert(slot);
      return MakeStep(Level::kSingle, full ? Pattern::kFull : Pattern::kSatisfied, {&id, 1}, found);
    } else if (id.is_zone()) {
      unpaired_zones_[id.zone()] = true;
    } else {
      unpaired_numbers_.Insert(id.slot());
    }
  }
  return std::nullopt;
}

// A line is easier to see than the pairs that it is made of.
std::optional<Step> StepFinder::FindAnyPair() {
  // The first number of a line may not have changed when the second one did.
  for (const Cell first : position_.NumbersAmong(Neighbourhood(unpaired_numbers_)).Cells()) {
    if (std::optional<Step> step = FindLine(first)) return step;
  }
  for (const Slot number : unpaired_numbers_.Slots()) {
    if (std::optional<Step> step = FindPair(number, std::nullopt)) return step;
    unpaired_numbers_.Erase(number);
  }
  for (int zone = 0; zone < std::ssize(unpaired_zones_); ++zone) {
    if (!unpaired_zones_[zone]) continue;
    if (std::optional<Step> step = FindPair(ClueId::OfZone(zone), std::nullopt)) return step;
    unpaired_zones_[zone] = false;
  }
  return std::nullopt;
}

std::optional<Step> StepFinder::FindKnownPair(Patterns known) {
  const std::vector<ClueId> ids = LiveClues();
  for (const ClueId id : ids) {
    std::optional<Step> line = id.is_zone() ? std::nullopt : FindLine(undecided_.CellAt(id.slot()));
    if (line && IsKnown(*line, known)) return line;
  }
  // Failing that, a pair can be told without its name, which a line cannot.
  for (const std::optional<Patterns> wanted : {std::optional(known), std::optional<Patterns>()}) {
    for (const ClueId id : ids) {
      if (std::optional<Step> step = FindPair(id, wanted)) return step;
    }
  }
  return std::nullopt;
}

std::optional<Step> StepFinder::FindLine(Cell first) const {
  const std::vector<WallLine> lines =
      LinesFrom(position_.size(), first, [this](Cell cell) { return PatchClueOf(cell); });
  if (lines.empty()) return std::nullopt;
  const WallLine& line = lines.front();
  Facts found(position_.size());
  std::vector<ClueId> numbers;
  for (const PatchClue& clue : line.clues) {
    numbers.emplace_back(clue.slot);
    found.safe.InsertPatch(clue.slot, clue.cells);
    if ((clue.need == 1) == (line.clues.size() == 3))
      found.mines.InsertPatch(clue.slot, line.facing);
  }
  found.safe -= found.mines;
  return MakeStep(Level::kPair, line.pattern(), numbers, found);
}

// If one clue needs as many more mines as it has cells of its own, those are mines, and the other's
// own cells are safe.
std::optional<Step> StepFinder::FindPair(ClueId id, const std::optional<Patterns>& known) const {
  const Clue own = ClueOf(id);
  std::vector<ClueId> others = clues_.Meeting(own);
  std::ranges::sort(others, {}, [&](ClueId other) { return PlaceInSight(undecided_, id, other); });
  for (const ClueId other_id : others) {
    const Clue other = ClueOf(other_id);
    const auto shared =
        std::ranges::count_if(own.cells, [&](Slot cell) { return other.Has(cell); });
    const bool own_is_richer = own.need - other.need == own.size() - shared;
    const bool other_is_richer = other.need - own.need == other.size() - shared;
    if ((!own_is_richer && !other_is_richer) || own.size() + other.size() == 2 * shared) continue;
    const Clue& richer = own_is_richer ? own : other;
    const Clue& poorer = own_is_richer ? other : own;
    Facts found(position_.size());
    for (const Slot cell : richer.cells) {
      if (!poorer.Has(cell)) found.mines.Insert(cell);
    }
    for (const Slot cell : poorer.cells) {
      if (!richer.Has(cell)) found.safe.Insert(cell);
    }
    const bool has_mines = richer.size() > shared;
    const Pattern pattern =
        PatternOfPair(poorer.need, richer.need, has_mines && poorer.size() > shared);
    // With equal needs, the sentence starts from the clue whose cells lie inside the other's.
    Step step = MakeStep(
        Level::kPair, pattern,
        has_mines ? std::array{poorer.id, richer.id} : std::array{richer.id, poorer.id}, found);
    if (!known || IsKnown(step, *known)) return step;
  }
  return std::nullopt;
}

absl::StatusOr<std::optional<Sum>> StepFinder::EasiestSum(Level rule,
                                                          const Deadline& deadline) const {
  std::optional<Sum> easiest;
  if (!position_.has_extra_clues()) return easiest;
  const auto effort = [](const Sum& sum) {
    const auto zones = std::ranges::count_if(sum.needing, &ClueId::is_zone) +
                       std::ranges::count_if(sum.supplying, &ClueId::is_zone);
    return std::tuple(sum.safe.empty(), zones, sum.needing.size(), sum.mines.size());
  };
  const auto offer = [&](Sum sum) {
    if (!easiest || effort(sum) < effort(*easiest)) easiest = std::move(sum);
  };
  const Clue total = clues_.Total(undecided_, known_.mines);
  NOGUESS_TRY(FindSmallestSums(clues_.Live(undecided_, known_.mines),
                               rule == Level::kCount ? &total : nullptr, kLongestSum, offer,
                               deadline)
                  .status());
  return easiest;
}

Step StepFinder::StepOfSum(const Sum& sum) const {
  std::vector<ClueId> ids = sum.needing;
  ids.insert(ids.end(), sum.supplying.begin(), sum.supplying.end());
  std::sort(ids.begin(), ids.end());
  Facts found(position_.size());
  sum.AddTo(found);
  return DeepStep(sum.total == Sum::Total::kUnused ? Level::kChain : Level::kCount, ids, found);
}

absl::StatusOr<std::vector<std::vector<ClueId>>> StepFinder::SetsOfClues(Level rule,
                                                                         const Deadline& deadline) {
  const std::vector<ClueId> ids = LiveClues();
  Facts found = known_;
  NOGUESS_TRY(reasoner_.Apply(rule, clues_, ids, found, deadline).status());
  std::vector<Slot> targets = found.safe.Slots();
  if (targets.empty() && position_.has_extra_clues())
    targets = (found.mines - known_.mines).Slots();
  std::vector<std::vector<ClueId>> sets;
  const size_t tries = std::min(targets.size(), kTargetsTried);
  for (size_t i = 0; i < tries; ++i) {
    NOGUESS_ASSIGN(std::vector<ClueId> needed,
                   NearestCluesFor(targets[i * targets.size() / tries], rule, ids, deadline));
    std::sort(needed.begin(), needed.end());
    if (std::ranges::count(sets, needed) == 0) sets.push_back(std::move(needed));
  }
  return sets;
}

absl::StatusOr<std::optional<Step>> StepFinder::FindByReasoner(Level rule,
                                                               const Deadline& deadline) {
  NOGUESS_ASSIGN(const std::optional<Sum> sum, EasiestSum(rule, deadline));
  if (sum) return StepOfSum(*sum);
  NOGUESS_ASSIGN(const auto sets, SetsOfClues(rule, deadline));
  if (sets.empty()) return std::nullopt;
  return StepOf(rule, std::ranges::min(sets, {}, &std::vector<ClueId>::size), deadline);
}

Step StepFinder::DeepStep(Level rule, std::span<const ClueId> ids, const Facts& found) const {
  return MakeStep(rule, rule == Level::kChain ? Pattern::kChain : Pattern::kMineCount, ids, found);
}

absl::StatusOr<Step> StepFinder::StepOf(Level rule, std::vector<ClueId> ids,
                                        const Deadline& deadline) {
  std::sort(ids.begin(), ids.end());
  Facts found = known_;
  NOGUESS_TRY(reasoner_.Apply(rule, clues_, ids, found, deadline).status());
  found.mines -= known_.mines;
  return DeepStep(rule, ids, found);
}

absl::StatusOr<Step> StepFinder::StepFor(Cell cell, const Deadline& deadline) {
  const CellSet covered = ~position_.open();
  const std::vector<ClueId> all = clues_.Touching(covered);
  Facts by_clues(position_.size());
  NOGUESS_TRY(reasoner_.Apply(Level::kChain, clues_, all, by_clues, deadline).status());
  const bool needs_total = !by_clues.safe.Contains(cell) && !by_clues.mines.Contains(cell);
  if (needs_total) known_.mines = by_clues.mines;
  for (const ClueId id : all) {
    // A player sees these at a glance.
    if (clues_.CountOf(id) != clues_.CountIn(covered, id)) continue;
    CellSet mines(position_.size());
    clues_.ForEachIn(covered, id, [&](Slot slot) { mines.Insert(slot); });
    if (!mines.Contains(cell)) {
      known_.mines |= mines;
      continue;
    }
    known_.mines.Clear();
    undecided_ = covered;
    return StepOf(Level::kChain, {id}, deadline);
  }
  undecided_ = Undecided(position_, known_);
  const Level rule = needs_total ? Level::kCount : Level::kChain;
  NOGUESS_ASSIGN(std::vector<ClueId> ids,
                 NearestCluesFor(covered.SlotOf(cell), rule, LiveClues(), deadline));
  return StepOf(rule, std::move(ids), deadline);
}

absl::StatusOr<std::vector<ClueId>> StepFinder::FewestCluesFor(const Facts& facts, Level rule,
                                                               std::vector<ClueId> ids,
                                                               const Deadline& deadline) {
  return ShrinkToMinimal(std::move(ids), [&](std::span<const ClueId> some) -> absl::StatusOr<bool> {
    Facts found = known_;
    NOGUESS_TRY(reasoner_.Apply(rule, clues_, some, found, deadline).status());
    return found.safe.Includes(facts.safe) && found.mines.Includes(facts.mines);
  });
}

absl::StatusOr<std::vector<ClueId>> StepFinder::NearestCluesFor(Slot target, Level rule,
                                                                std::vector<ClueId> ids,
                                                                const Deadline& deadline) {
  const Cell goal = undecided_.CellAt(target);
  const auto distance = [&](ClueId id) {
    const auto from = [&](Cell cell) { return position_.size().Distance(cell, goal); };
    return std::pair(id.is_zone()
                         ? from(std::ranges::min(clues_.zones()[id.zone()].cells, {}, from))
                         : from(undecided_.CellAt(id.slot())),
                     id);
  };
  std::ranges::sort(ids, {}, distance);
  const auto suffices = [&](std::span<const ClueId> some) -> absl::StatusOr<bool> {
    Facts found = known_;
    // Fewer zones can be far harder to work out than all, and then a clue may as well stay.
    NOGUESS_TRY(reasoner_.Apply(rule, clues_, some, found, deadline, /*is_brief=*/true).status());
    return found.safe.Contains(target) || found.mines.Contains(target);
  };
  for (size_t nearest = 8; nearest < ids.size(); nearest *= 2) {
    NOGUESS_ASSIGN(const bool enough, suffices(std::span(ids).first(nearest)));
    if (enough) ids.resize(nearest);
  }
  return ShrinkToMinimal(std::move(ids), suffices);
}

Step StepFinder::MakeStep(Level rule, Pattern pattern, std::span<const ClueId> ids,
                          const Facts& found) const {
  Step step{
      .rule = rule, .pattern = pattern, .safe = found.safe.Cells(), .mines = found.mines.Cells()};
  CellSet known_mines(position_.size());
  for (const ClueId id : ids) {
    clues_.ForEachIn(known_.mines, id, [&](Slot slot) { known_mines.Insert(slot); });
    if (id.is_zone()) {
      step.zones.push_back(id.zone());
      continue;
    }
    const int number = clues_.CountOf(id);
    step.numbers.push_back(
        {undecided_.CellAt(id.slot()), number, number - clues_.CountIn(known_.mines, id)});
  }
  step.known_mines = known_mines.Cells();
  if (rule == Level::kCount) step.mines_left = position_.mine_count() - known_.mines.Count();
  if (rule == Level::kSingle || rule == Level::kCount) return step;
  step.reduced = !step.known_mines.empty();
  if (!step.zones.empty() || !position_.size().plain()) return step;
  std::vector<Cell> cells;
  std::vector<PatchClue> patches;
  for (const CitedNumber& number : step.numbers) {
    cells.push_back(number.cell);
    patches.push_back(PatchClueOf(number.cell));
  }
  step.shape = ShapeOfNumbers(position_.size(), cells, patches);
  return step;
}

bool IsKnown(const Step& step, Patterns known) {
  return step.rule == Level::kSingle ||
         (known.Has(step.pattern) && (!step.reduced || known.Has(Pattern::kReduced)));
}

std::vector<ClueId> CluesOf(const Step& step, const Position& position) {
  std::vector<ClueId> ids;
  ids.reserve(step.numbers.size() + step.zones.size());
  for (const CitedNumber& cited : step.numbers)
    ids.emplace_back(position.open().SlotOf(cited.cell));
  for (const int zone : step.zones) ids.push_back(ClueId::OfZone(zone));
  return ids;
}

}  // namespace noguess

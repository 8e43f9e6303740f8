#include "noguess/solver/prover/reasoner.h"

#include <algorithm>

#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::StatusOr<bool> Reasoner::ApplyNumbers(const Position& position, std::span<const Slot> numbers,
                                            Facts& facts, const Deadline& deadline) {
  undecided_ = Undecided(position, facts);
  clues_.clear();
  for (const Slot slot : numbers) clues_.push_back({.slot = slot});
  NOGUESS_ASSIGN(bool fits, ApplySingles(position, facts, deadline));
  if (!fits) return false;
  NOGUESS_ASSIGN(fits, diagram_.Build(clues_, deadline));
  if (!fits) return false;
  remainder_ = {position.mine_count() - facts.mines.Count(),
                undecided_.Count() - diagram_.frontier().cell_count()};
  for (int rank = 0; rank < diagram_.frontier().group_count(); ++rank)
    Record(rank, diagram_.layer(rank).possible, facts);
  return true;
}

// Cheap, and it cuts a played board's frontier into the small parts that the diagram needs.
absl::StatusOr<bool> Reasoner::ApplySingles(const Position& position, Facts& facts,
                                            const Deadline& deadline) {
  for (bool progress = true; progress;) {
    NOGUESS_TRY(deadline.Checkpoint());
    progress = false;
    size_t kept = 0;
    for (const Clue& stale : clues_) {
      const Clue clue = ClueAt(stale.slot, position, undecided_, facts.mines);
      if (clue.need < 0 || clue.need > CountIn(clue.cells)) return false;
      if (clue.need != 0 && clue.need != CountIn(clue.cells)) {
        clues_[kept++] = clue;
        continue;
      }
      (clue.need == 0 ? facts.safe : facts.mines).InsertPatch(clue.slot, clue.cells);
      for (const Offset offset : clue.cells) undecided_.Erase(undecided_.SlotAt(clue.slot, offset));
      progress |= !clue.cells.Empty();
    }
    clues_.resize(kept);
  }
  return true;
}

absl::StatusOr<bool> Reasoner::ApplyTotal(Facts& facts, const Deadline& deadline) {
  NOGUESS_ASSIGN(const auto tally,
                 TallyLayouts<AnyLayout>(diagram_, remainder_, TallyDepth::kByGroup, deadline));
  if (!tally.total.any()) return false;
  for (int rank = 0; rank < std::ssize(tally.by_group); ++rank) {
    uint32_t possible = 0;
    for (int mines = 0; mines <= 8; ++mines)
      possible |= static_cast<uint32_t>(tally.by_group[rank][mines].any()) << mines;
    Record(rank, possible, facts);
  }
  bool may_hold_mine = false;
  bool may_hold_safe = false;
  for (const auto& [mines, layouts] : tally.by_interior) {
    may_hold_mine |= layouts.any() && mines > 0;
    may_hold_safe |= layouts.any() && mines < remainder_.interior_cells;
  }
  if (may_hold_mine != may_hold_safe) (may_hold_mine ? facts.mines : facts.safe) |= Interior();
  return true;
}

absl::StatusOr<bool> Reasoner::Apply(Level level, const Position& position,
                                     std::span<const Slot> numbers, Facts& facts,
                                     const Deadline& deadline) {
  NOGUESS_ASSIGN(const bool fits, ApplyNumbers(position, numbers, facts, deadline));
  if (!fits || level != Level::kCount) return fits;
  return ApplyTotal(facts, deadline);
}

CellSet Reasoner::Interior() const {
  CellSet touched(undecided_.size());
  for (const Clue& clue : clues_) touched.InsertPatch(clue.slot, clue.cells);
  return undecided_ - touched;
}

void Reasoner::Record(int rank, uint32_t possible, Facts& facts) const {
  const UpToTwelve<Slot>& cells = diagram_.frontier().group(rank).cells;
  if (possible != 1 && possible != uint32_t{1} << cells.size()) return;
  for (const Slot slot : cells) (possible == 1 ? facts.safe : facts.mines).Insert(slot);
}

absl::StatusOr<std::vector<Slot>> ShrinkToMinimal(
    std::vector<Slot> numbers,
    const std::function<absl::StatusOr<bool>(std::span<const Slot>)>& suffices) {
  for (size_t chunk = std::bit_ceil(numbers.size()); chunk > 0; chunk /= 2) {
    for (size_t end = numbers.size(); end > 0;) {
      const size_t first = end - std::min(chunk, end);
      std::vector<Slot> fewer = numbers;
      fewer.erase(fewer.begin() + static_cast<ptrdiff_t>(first),
                  fewer.begin() + static_cast<ptrdiff_t>(end));
      NOGUESS_ASSIGN(const bool enough, suffices(fewer));
      if (enough) numbers = std::move(fewer);
      end = first;
    }
  }
  return numbers;
}

}  // namespace noguess

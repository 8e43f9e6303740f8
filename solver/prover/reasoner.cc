#include "noguess/solver/prover/reasoner.h"

#include <algorithm>
#include <utility>

#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::StatusOr<bool> Reasoner::ApplyClues(const Clues& clues, std::span<const ClueId> ids,
                                          Facts& facts, const Deadline& deadline) {
  const Position& position = clues.position();
  undecided_ = Undecided(position, facts);
  NOGUESS_ASSIGN(bool fits, ApplySingles(clues, ids, facts, deadline));
  if (!fits) return false;
  NOGUESS_ASSIGN(fits, diagram_.Build(live_, deadline));
  if (!fits) return false;
  remainder_ = {position.mine_count() - facts.mines.Count(),
                undecided_.Count() - diagram_.frontier().cell_count()};
  for (int rank = 0; rank < diagram_.frontier().group_count(); ++rank)
    Record(rank, diagram_.layer(rank).possible, facts);
  return true;
}

inline bool Reasoner::ApplySingle(Clue& clue, Facts& facts) {
  if (clue.need != 0 && clue.need != clue.size()) return clue.need > 0 && clue.need < clue.size();
  for (const Slot slot : clue.cells) {
    (clue.need == 0 ? facts.safe : facts.mines).Insert(slot);
    undecided_.Erase(slot);
    has_decided_ = true;
  }
  clue.cells.clear();
  return true;
}

// Cheap, and it cuts a played board's frontier into the small parts that the diagram needs.
absl::StatusOr<bool> Reasoner::ApplySingles(const Clues& clues, std::span<const ClueId> ids,
                                            Facts& facts, const Deadline& deadline) {
  NOGUESS_TRY(deadline.Checkpoint());
  live_.clear();
  has_decided_ = false;
  for (const ClueId id : ids) {
    if (clues.CountIn(undecided_, id) == 0) {
      if (clues.CountOf(id) != clues.CountIn(facts.mines, id)) return false;
      continue;
    }
    Clue& clue = live_.emplace_back();
    clues.Read(id, undecided_, facts.mines, clue);
    if (!ApplySingle(clue, facts)) return false;
    if (clue.cells.empty()) live_.pop_back();
  }
  if (!has_decided_) return true;
  while (std::exchange(has_decided_, false)) {
    NOGUESS_TRY(deadline.Checkpoint());
    for (Clue& clue : live_) {
      if (clue.cells.empty() || clues.CountIn(undecided_, clue.id) == clue.size()) continue;
      clues.Read(clue.id, undecided_, facts.mines, clue);
      if (!ApplySingle(clue, facts)) return false;
    }
  }
  std::erase_if(live_, [](const Clue& clue) { return clue.cells.empty(); });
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

absl::StatusOr<bool> Reasoner::Apply(Level level, const Clues& clues, std::span<const ClueId> ids,
                                     Facts& facts, const Deadline& deadline) {
  NOGUESS_ASSIGN(const bool fits, ApplyClues(clues, ids, facts, deadline));
  if (!fits || level != Level::kCount) return fits;
  return ApplyTotal(facts, deadline);
}

CellSet Reasoner::Interior() const {
  CellSet interior = undecided_;
  for (const Clue& clue : live_) {
    for (const Slot slot : clue.cells) interior.Erase(slot);
  }
  return interior;
}

void Reasoner::Record(int rank, uint32_t possible, Facts& facts) const {
  const std::span<const Slot> cells = diagram_.frontier().group(rank).cells();
  if (possible != 1 && possible != uint32_t{1} << cells.size()) return;
  for (const Slot slot : cells) (possible == 1 ? facts.safe : facts.mines).Insert(slot);
}

absl::StatusOr<std::vector<ClueId>> ShrinkToMinimal(
    std::vector<ClueId> ids,
    const std::function<absl::StatusOr<bool>(std::span<const ClueId>)>& suffices) {
  for (size_t chunk = std::bit_ceil(ids.size()); chunk > 0; chunk /= 2) {
    for (size_t end = ids.size(); end > 0;) {
      const size_t first = end - std::min(chunk, end);
      std::vector<ClueId> fewer = ids;
      fewer.erase(fewer.begin() + static_cast<ptrdiff_t>(first),
                  fewer.begin() + static_cast<ptrdiff_t>(end));
      NOGUESS_ASSIGN(const bool enough, suffices(fewer));
      if (enough) ids = std::move(fewer);
      end = first;
    }
  }
  return ids;
}

}  // namespace noguess

#include "noguess/solver/prover/reasoner.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "noguess/solver/prover/layout_search.h"
#include "noguess/solver/prover/sum_finder.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {

absl::StatusOr<bool> Reasoner::ApplyClues(const Clues& clues, std::span<const ClueId> ids,
                                          Facts& facts, const Deadline& deadline,
                                          size_t most_edges) {
  const Position& position = clues.position();
  undecided_ = Undecided(position, facts);
  NOGUESS_ASSIGN(bool fits, ApplySingles(clues, ids, facts, deadline));
  if (!fits) return false;
  NOGUESS_ASSIGN(fits, diagram_.Build(live_, deadline, most_edges));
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

absl::StatusOr<bool> Reasoner::ApplyByDiagram(Level level, const Clues& clues,
                                              std::span<const ClueId> ids, Facts& facts,
                                              const Deadline& deadline, size_t most_edges) {
  NOGUESS_ASSIGN(const bool fits, ApplyClues(clues, ids, facts, deadline, most_edges));
  if (!fits || level != Level::kCount) return fits;
  return ApplyTotal(facts, deadline);
}

absl::StatusOr<bool> Reasoner::Apply(Level level, const Clues& clues, std::span<const ClueId> ids,
                                     Facts& facts, const Deadline& deadline, bool is_brief) {
  if (clues.zones().empty())
    return ApplyByDiagram(level, clues, ids, facts, deadline, Diagram::kMostEdges);
  // Each way is hopeless on some positions that the other finds easy, so they take turns.
  constexpr std::array<std::pair<size_t, int>, 3> kEdgesAndDeadEnds = {
      {{1 << 12, 2'048}, {1 << 18, 32'768}, {Diagram::kMostEdges, 131'072}}};
  std::optional<LayoutSearch> search;
  for (const auto& [edges, dead_ends] : kEdgesAndDeadEnds) {
    absl::StatusOr<bool> fits = ApplyByDiagram(level, clues, ids, facts, deadline, edges);
    if (!IsTooTangled(fits.status())) return fits;
    if (!search) {
      fits = ApplySums(level, clues, ids, facts, deadline);
      if (!fits.ok() || !*fits || undecided_.Empty()) return fits;
      if (level == Level::kCount) live_.push_back(clues.Total(undecided_, facts.mines));
      search.emplace(undecided_.size(), live_);
    }
    NOGUESS_ASSIGN(const LayoutSearch::Result result, search->Run(dead_ends, facts, deadline));
    if (result != LayoutSearch::Result::kNotYet) return result == LayoutSearch::Result::kDone;
    if (is_brief) return true;
  }
  return TooTangledError();
}

absl::StatusOr<bool> Reasoner::ApplySums(Level level, const Clues& clues,
                                         std::span<const ClueId> ids, Facts& facts,
                                         const Deadline& deadline) {
  const auto add = [&](const Sum& sum) { sum.AddTo(facts); };
  for (;;) {
    undecided_ = Undecided(clues.position(), facts);
    NOGUESS_ASSIGN(const bool fits, ApplySingles(clues, ids, facts, deadline));
    if (!fits || facts.safe.Intersects(facts.mines)) return false;
    NOGUESS_ASSIGN(int size, FindSmallestSums(live_, nullptr, kLongestSum, add, deadline));
    if (size == 0 && level == Level::kCount) {
      const Clue total = clues.Total(undecided_, facts.mines);
      if (total.need < 0 || total.need > total.size()) return false;
      NOGUESS_ASSIGN(size, FindSmallestSums(live_, &total, kLongestSum, add, deadline));
    }
    if (size == 0) return true;
  }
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

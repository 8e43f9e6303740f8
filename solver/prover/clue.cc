#include "noguess/solver/prover/clue.h"

#include <algorithm>

namespace noguess {

std::vector<ClueId> IdsOf(const CellSet& numbers) {
  std::vector<ClueId> ids;
  ids.reserve(numbers.Count());
  numbers.ForEachSlot([&](Slot slot) { ids.emplace_back(slot); });
  return ids;
}

std::vector<ClueId> Clues::Touching(const CellSet& cells) const {
  std::vector<ClueId> ids = IdsOf(LiveNumbers(*position_, cells));
  for (int zone = 0; zone < std::ssize(zones_); ++zone) {
    if (CountIn(cells, ClueId::OfZone(zone)) > 0) ids.push_back(ClueId::OfZone(zone));
  }
  return ids;
}

std::vector<Clue> Clues::Live(const CellSet& undecided, const CellSet& proven_mines) const {
  const std::vector<ClueId> ids = Touching(undecided);
  std::vector<Clue> live(ids.size());
  for (size_t i = 0; i < ids.size(); ++i) Read(ids[i], undecided, proven_mines, live[i]);
  return live;
}

Clue Clues::Total(const CellSet& undecided, const CellSet& proven_mines) const {
  Clue total{.need = position_->mine_count() - proven_mines.Count()};
  undecided.ForEachSlot([&](Slot slot) { total.cells.push_back(slot); });
  return total;
}

std::vector<ClueId> Clues::Meeting(const Clue& clue) const {
  const CellSet& open = position_->open();
  std::vector<ClueId> ids;
  ids.reserve(32);
  for (const Slot cell : clue.cells) {
    open.ForEachAround(cell, [&](Slot number) {
      if (position_->ShowsNumber(number) && std::ranges::find(ids, ClueId(number)) == ids.end())
        ids.emplace_back(number);
    });
  }
  for (int zone = 0; zone < std::ssize(zones_); ++zone) {
    const auto is_shared = [&](Cell cell) { return clue.Has(open.SlotOf(cell)); };
    if (std::ranges::any_of(zones_[zone].cells, is_shared)) ids.push_back(ClueId::OfZone(zone));
  }
  return ids;
}

}  // namespace noguess

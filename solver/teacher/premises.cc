#include "noguess/solver/teacher/premises.h"

#include <algorithm>
#include <numeric>

namespace noguess {

int Premise::NeedWith(const Truths& truths) const {
  return need - static_cast<int>(std::ranges::count_if(
                    cells, [&](int cell) { return truths[cell] == Truth::kMine; }));
}

std::vector<int> Premise::UnknownCells(const Truths& truths) const {
  std::vector<int> unknown = cells;
  std::erase_if(unknown, [&](int cell) { return truths[cell] != Truth::kUnknown; });
  return unknown;
}

Premises::Premises(const Clues& clues, const CellSet& known_mines, std::span<const ClueId> ids,
                   bool with_total)
    : zones(clues.zones()) {
  const Position& position = clues.position();
  const CellSet covered = ~position.open();
  const auto index_of = [&](Cell cell) { return position.size().IndexOf(cell); };
  std::vector<std::vector<Cell>> undecided;
  for (const ClueId id : ids) {
    Premise& premise = all.emplace_back(Premise{.shown = clues.CountOf(id)});
    if (id.is_zone()) premise.zone = id.zone();
    if (!id.is_zone()) premise.place = covered.CellAt(id.slot());
    undecided.emplace_back();
    clues.ForEachIn(covered, id, [&](Slot slot) {
      (known_mines.Contains(slot) ? premise.known_mines : undecided.back())
          .push_back(covered.CellAt(slot));
    });
    std::ranges::sort(undecided.back(), {}, index_of);
    premise.need = premise.shown - static_cast<int>(premise.known_mines.size());
    cells.insert(cells.end(), undecided.back().begin(), undecided.back().end());
  }
  if (with_total) {
    cells = (covered - known_mines).Cells();
    Premise& total = all.emplace_back(Premise{.need = position.mine_count() - known_mines.Count()});
    total.cells.resize(cells.size());
    std::iota(total.cells.begin(), total.cells.end(), 0);
  } else {
    std::ranges::sort(cells, {}, index_of);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  }
  for (size_t premise = 0; premise < undecided.size(); ++premise)
    all[premise].cells = PlacesOf(undecided[premise]);
}

std::vector<int> Premises::PlacesOf(std::span<const Cell> some) const {
  const auto order = [](Cell cell) { return std::pair(cell.y, cell.x); };
  std::vector<int> places;
  places.reserve(some.size());
  for (const Cell cell : some) {
    places.push_back(
        static_cast<int>(std::ranges::lower_bound(cells, order(cell), {}, order) - cells.begin()));
  }
  return places;
}

std::vector<Cell> Premises::NumbersAt(std::span<const int> premises) const {
  std::vector<Cell> numbers;
  for (const int premise : premises) {
    if (const std::optional<Cell>& place = all[premise].place) numbers.push_back(*place);
  }
  return numbers;
}

bool Premises::HasZone(std::span<const int> premises) const {
  return std::ranges::any_of(premises, [&](int premise) { return all[premise].zone.has_value(); });
}

std::vector<Cell> Premises::CellsAt(std::span<const int> places) const {
  std::vector<Cell> found;
  found.reserve(places.size());
  for (const int place : places) found.push_back(cells[place]);
  return found;
}

}  // namespace noguess

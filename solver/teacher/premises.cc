#include "noguess/solver/teacher/premises.h"

#include <algorithm>
#include <numeric>

#include "noguess/solver/grid.h"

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

Premises::Premises(const Position& position, const CellSet& known_mines,
                   std::span<const Slot> numbers, bool with_total) {
  const CellSet& open = position.open();
  const Size size = position.size();
  const auto index_of = [&](Cell cell) { return size.IndexOf(cell); };
  std::vector<std::vector<Cell>> undecided;
  for (const Slot slot : numbers) {
    Premise& number = all.emplace_back(Premise{open.CellAt(slot), position.NumberAt(slot)});
    undecided.emplace_back();
    for (const Cell cell : Neighbours(size, open.CellAt(slot))) {
      if (open.Contains(cell)) continue;
      (known_mines.Contains(cell) ? number.known_mines : undecided.back()).push_back(cell);
    }
    std::ranges::sort(undecided.back(), {}, index_of);
    number.need = number.shown - static_cast<int>(number.known_mines.size());
    cells.insert(cells.end(), undecided.back().begin(), undecided.back().end());
  }
  if (with_total) {
    cells = (~(open | known_mines)).Cells();
    Premise& total = all.emplace_back(Premise{.need = position.mine_count() - known_mines.Count()});
    total.cells.resize(cells.size());
    std::iota(total.cells.begin(), total.cells.end(), 0);
  } else {
    std::ranges::sort(cells, {}, index_of);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  }
  for (size_t number = 0; number < undecided.size(); ++number) {
    for (const Cell cell : undecided[number])
      all[number].cells.push_back(static_cast<int>(
          std::ranges::lower_bound(cells, index_of(cell), {}, index_of) - cells.begin()));
  }
}

std::vector<Cell> Premises::CellsAt(std::span<const int> places) const {
  std::vector<Cell> found;
  found.reserve(places.size());
  for (const int place : places) found.push_back(cells[place]);
  return found;
}

}  // namespace noguess

#pragma once

#include <algorithm>
#include <bit>
#include <numeric>
#include <random>
#include <vector>

#include "noguess/solver/prover/clue.h"
#include "noguess/solver/step.h"
#include "support/brute_force.h"

namespace noguess {

// A position of up to 16 cells, and zones that are true of its mines.
struct ZonedPosition {
  void Open(Cell cell) { position.Show(cell, CountNeighboursIn(mines, cell)); }
  std::vector<int> AllZones() const {
    std::vector<int> all(zones.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
  }
  unsigned BitsOf(const std::vector<Cell>& cells) const {
    unsigned bits = 0;
    for (const Cell cell : cells) bits |= 1U << position.size().IndexOf(cell);
    return bits;
  }

  // Every layout that has `known_mines` and meets those numbers and zones, a bit to a cell.
  std::vector<unsigned> Layouts(const std::vector<Cell>& numbers, const std::vector<int>& cited,
                                const CellSet& known_mines, bool use_total) const {
    const unsigned covered = BitsOf((~position.open()).Cells());
    std::vector<std::pair<unsigned, int>> counts = {
        {BitsOf(known_mines.Cells()), known_mines.Count()}};
    if (use_total) counts.emplace_back(covered, position.mine_count());
    for (const int zone : cited) counts.emplace_back(BitsOf(zones[zone].cells), zones[zone].mines);
    for (const Cell cell : numbers)
      counts.emplace_back(BitsOf(NeighboursOf(position.size(), cell)), position.NumberAt(cell));
    std::vector<unsigned> layouts;
    for (unsigned layout = covered;; layout = (layout - 1) & covered) {
      const auto is_met = [&](auto count) {
        return std::popcount(layout & count.first) == count.second;
      };
      if (std::ranges::all_of(counts, is_met)) layouts.push_back(layout);
      if (layout == 0) return layouts;
    }
  }

  Facts BruteFacts(const std::vector<Cell>& numbers, const std::vector<int>& cited,
                   const CellSet& known_mines, bool use_total) const {
    unsigned ever = 0, always = ~0U;
    for (const unsigned layout : Layouts(numbers, cited, known_mines, use_total)) {
      ever |= layout;
      always &= layout;
    }
    Facts facts(position.size());
    for (const Cell cell : (~position.open() - known_mines).Cells()) {
      if ((ever & BitsOf({cell})) == 0) facts.safe.Insert(cell);
      if ((always & BitsOf({cell})) != 0) facts.mines.Insert(cell);
    }
    return facts;
  }

  CellSet mines;
  Position position;
  std::vector<Zone> zones;
};

// Two rounds in three have no number. Some have zones of more cells than any number has, and cells
// that are in more zones than any cell has neighbours.
inline ZonedPosition RandomZonedPosition(int round, std::mt19937& random) {
  const CellSet mines = RandomMines({5, 3}, 3 + round % 7, {-2, -2}, random);
  ZonedPosition puzzle{mines, RandomPosition(mines, round % 3 == 0 ? 20 : 0, random)};
  const bool is_crowded = round % 11 == 0;
  for (int zones = is_crowded ? 18 : 3 + round % 5; zones > 0; --zones) {
    const unsigned percent = is_crowded ? 85 : 15 + random() % 50;
    Zone zone;
    for (const Cell cell : CellSet::All(mines.size()).Cells()) {
      if (random() % 100 >= percent) continue;
      zone.cells.push_back(cell);
      zone.mines += mines.Contains(cell) ? 1 : 0;
    }
    puzzle.zones.push_back(std::move(zone));
  }
  return puzzle;
}

inline std::vector<Cell> CellsOfNumbers(const Step& step) {
  std::vector<Cell> cells;
  cells.reserve(step.numbers.size());
  for (const CitedNumber& number : step.numbers) cells.push_back(number.cell);
  return cells;
}

}  // namespace noguess

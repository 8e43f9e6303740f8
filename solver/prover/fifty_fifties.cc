#include "noguess/solver/prover/fifty_fifties.h"

#include <cmath>

#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// Whether every clue that could ever be seen shows the same with mines on `heads` as on `tails`.
bool LookAlike(const CellSet& heads, const CellSet& tails, const CellSet& mute,
               std::span<const Zone> zones) {
  bool alike = heads.Count() == tails.Count();
  (Neighbourhood(heads | tails) - heads - tails - mute).ForEachSlot([&](Slot slot) {
    alike &= heads.CountAt(slot) == tails.CountAt(slot);
  });
  for (const Zone& zone : zones) alike &= zone.CountIn(heads) == zone.CountIn(tails);
  return alike;
}

}  // namespace

absl::StatusOr<std::vector<std::vector<Cell>>> FindFiftyFifties(Chances& chances) {
  CellSet even(chances.position().size());
  for (const Cell cell : chances.distinctive().Cells()) {
    if (std::abs(chances.MineAt(cell) - 0.5) < kRounding) even.Insert(cell);
  }
  // These will never show a number.
  const CellSet mute = chances.facts().mines | chances.position().hidden();
  // A cell that touches only one of them would settle it.
  CellSet settled(even.size());
  (Neighbourhood(even) - even - mute).ForEachSlot([&](Slot slot) {
    if (even.CountAt(slot) == 1) even.ForEachAround(slot, [&](Slot cell) { settled.Insert(cell); });
  });
  std::vector<std::vector<Cell>> found;
  for (const Cell cell : even.Cells()) {
    if (settled.Contains(cell)) continue;
    NOGUESS_ASSIGN(const Facts if_mine, chances.Suppose(cell, true));
    NOGUESS_ASSIGN(const Facts if_safe, chances.Suppose(cell, false));
    const CellSet heads = if_mine.mines & if_safe.safe;
    const CellSet tails = if_mine.safe & if_safe.mines;
    settled |= heads | tails;
    if (LookAlike(heads, tails, mute, chances.position().zones()))
      found.push_back((heads | tails).Cells());
  }
  return found;
}

}  // namespace noguess

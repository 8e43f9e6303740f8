#include "noguess/solver/prover/fifty_fifties.h"

#include <cmath>

#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

// Whether every cell that could ever be opened shows the same with mines on `heads` as on `tails`.
bool LookAlike(const CellSet& heads, const CellSet& tails, const CellSet& certain_mines) {
  bool alike = heads.Count() == tails.Count();
  (Neighbourhood(heads | tails) - heads - tails - certain_mines).ForEachSlot([&](Slot slot) {
    alike &= CountIn(heads.PatchAt(slot)) == CountIn(tails.PatchAt(slot));
  });
  return alike;
}

}  // namespace

absl::StatusOr<std::vector<std::vector<Cell>>> FindFiftyFifties(Chances& chances) {
  CellSet even(chances.position().size());
  for (const Cell cell : chances.distinctive().Cells()) {
    if (std::abs(chances.MineAt(cell) - 0.5) < kRounding) even.Insert(cell);
  }
  // A cell that touches only one of them would settle it.
  CellSet settled(even.size());
  (Neighbourhood(even) - even - chances.facts().mines).ForEachSlot([&](Slot slot) {
    if (CountIn(even.PatchAt(slot)) == 1) settled.InsertPatch(slot, even.PatchAt(slot));
  });
  std::vector<std::vector<Cell>> found;
  for (const Cell cell : even.Cells()) {
    if (settled.Contains(cell)) continue;
    NOGUESS_ASSIGN(const Facts if_mine, chances.Suppose(cell, true));
    NOGUESS_ASSIGN(const Facts if_safe, chances.Suppose(cell, false));
    const CellSet heads = if_mine.mines & if_safe.safe;
    const CellSet tails = if_mine.safe & if_safe.mines;
    settled |= heads | tails;
    if (LookAlike(heads, tails, chances.facts().mines)) found.push_back((heads | tails).Cells());
  }
  return found;
}

}  // namespace noguess

#include "noguess/solver/prover/map_prover.h"

#include "noguess/solver/board/sets_on_grids.h"

namespace noguess {

MapProver::MapProver(const Size& size)
    : all_(CellSet::All(size)),
      undecided_(size),
      seen_(size),
      pending_(size),
      safe_(size),
      live_(size),
      unpaired_(size),
      rests_(all_.slot_end()),
      pairs_(size) {}

void MapProver::PlaySingles(Game& game, CellSet& proven_mines) {
  const Position& position = game.position();
  if (seen_.Empty()) live_.Clear();
  ((undecided_ = all_) -= position.open()) -= proven_mines;
  for (;;) {
    ((safe_ = all_) -= undecided_) -= seen_;
    if (safe_.Empty()) return;
    seen_ |= safe_;
    SpreadOnGrid(safe_, pending_);
    unpaired_ |= pending_ &= position.open();
    live_ -= pending_;
    safe_.Clear();
    pending_.ForEachSlot([&](Slot number) {
      const int cells = undecided_.CountAt(number);
      if (cells == 0) return;
      const int need = position.NumberAt(number) - proven_mines.CountAt(number);
      if (need > 0 && need < cells) {
        rests_[number] = {need, cells};
        return live_.Insert(number);
      }
      undecided_.ForEachAround(number, [&](Slot cell) {
        (need == 0 ? safe_ : proven_mines).Insert(cell);
        undecided_.Erase(cell);
      });
    });
    game.Uncover(safe_);
  }
}

// If one number needs as many more mines as it has cells of its own, those are mines, and the
// other's own cells are safe.
bool MapProver::FindPairs(CellSet& found_mines, CellSet& found_safe) {
  const auto apply = [&](Slot richer, Slot poorer, int shared) {
    if (rests_[richer].need - rests_[poorer].need != rests_[richer].cells - shared ||
        richer == poorer)
      return;
    MapPairs::AddFarSide(richer, poorer, undecided_, found_mines);
    MapPairs::AddFarSide(poorer, richer, undecided_, found_safe);
  };
  (unpaired_ &= live_).ForEachSlot([&](Slot number) {
    pairs_.ForEachPartner(
        number, live_, undecided_, [](Slot) { return 1; },
        [&](Slot other, int shared) {
          apply(number, other, shared);
          if (!unpaired_.Contains(other)) apply(other, number, shared);
        });
  });
  unpaired_.Clear();
  return !found_mines.Empty() || !found_safe.Empty();
}

}  // namespace noguess

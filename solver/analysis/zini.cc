#include <algorithm>
#include <queue>

#include "absl/container/inlined_vector.h"
#include "noguess/solver/metrics.h"

namespace noguess {
namespace {

class ZiniPlayer {
 public:
  explicit ZiniPlayer(const CellSet& mines)
      : zeros_(~Neighbourhood(mines)),
        numbers_(~(zeros_ | mines)),
        lone_(numbers_ - Neighbourhood(zeros_)),
        covered_(~mines),
        unflagged_(mines),
        opening_of_(mines.slot_end()) {
    CellSet unseen = zeros_;
    zeros_.ForEachSlot(
        [&](Slot first) { Spread(first, unseen, [&](Slot slot) { opening_of_[slot] = first; }); });
    numbers_.ForEachSlot([&](Slot slot) { Offer(slot); });
  }

  int CountClicks() {
    int clicks = 0;
    for (int x = 0; x < covered_.size().width; ++x) {
      for (int y = 0; y < covered_.size().height; ++y) {
        while (const std::optional<Slot> best = TakeBestOffer()) clicks += Chord(*best);
        const Slot slot = covered_.SlotOf({x, y});
        if (!covered_.Contains(slot) || !(zeros_.Contains(slot) || lone_.Contains(slot))) continue;
        Open(slot);
        ++clicks;
      }
    }
    return clicks;
  }

 private:
  // A premium, then the column and row negated: the greatest is the best, and of those the first.
  using Offered = std::array<int, 3>;

  // Takes `first` out of `rest`, and round each zero that it takes, all its neighbours.
  template <typename Visit>
  void Spread(Slot first, CellSet& rest, Visit visit) {
    if (!rest.Contains(first)) return;
    rest.Erase(first);
    for (std::vector<Slot> pending = {first}; !pending.empty();) {
      const Slot slot = pending.back();
      pending.pop_back();
      for (const Offset offset : zeros_.Contains(slot) ? rest.PatchAt(slot) : Patch()) {
        pending.push_back(rest.SlotAt(slot, offset));
        rest.Erase(pending.back());
      }
      visit(slot);
    }
  }

  // The clicks that a chord on a number saves, less those that it takes.
  int Premium(Slot slot) {
    const Patch covered = covered_.PatchAt(slot) & Patch::Drawn("###/#.#/###");
    absl::InlinedVector<Slot, 4> openings;
    for (const Offset offset : covered& zeros_.PatchAt(slot)) {
      const Slot opening = opening_of_[zeros_.SlotAt(slot, offset)];
      if (std::ranges::count(openings, opening) == 0) openings.push_back(opening);
    }
    const bool wastes_click = covered_.Contains(slot) && !lone_.Contains(slot);
    return CountIn(covered & lone_.PatchAt(slot)) + static_cast<int>(openings.size()) -
           CountIn(unflagged_.PatchAt(slot)) - 1 - (wastes_click ? 1 : 0);
  }

  void Offer(Slot slot) {
    const Cell cell = numbers_.CellAt(slot);
    if (const int premium = Premium(slot); premium >= 0) offers_.push({premium, -cell.x, -cell.y});
  }

  void OfferAround(Slot slot) {
    for (const Offset offset : numbers_.PatchAt(slot)) Offer(numbers_.SlotAt(slot, offset));
  }

  // Offers are never withdrawn, so those that no longer hold are passed over.
  std::optional<Slot> TakeBestOffer() {
    while (!offers_.empty()) {
      const auto [premium, minus_x, minus_y] = offers_.top();
      offers_.pop();
      const Slot slot = numbers_.SlotOf({-minus_x, -minus_y});
      if (Premium(slot) == premium) return slot;
    }
    return std::nullopt;
  }

  void Open(Slot slot) {
    std::vector<Slot> opened;
    Spread(slot, covered_, [&](Slot each) { opened.push_back(each); });
    for (const Slot each : opened) OfferAround(each);
  }

  // Returns the clicks.
  int Chord(Slot slot) {
    const int clicks = (covered_.Contains(slot) ? 1 : 0) + CountIn(unflagged_.PatchAt(slot)) + 1;
    for (const Offset offset : unflagged_.PatchAt(slot)) {
      unflagged_.Erase(unflagged_.SlotAt(slot, offset));
      OfferAround(unflagged_.SlotAt(slot, offset));
    }
    for (const Offset offset : covered_.PatchAt(slot)) Open(covered_.SlotAt(slot, offset));
    return clicks;
  }

  CellSet zeros_;
  CellSet numbers_;
  // The numbers that touch no zero.
  CellSet lone_;
  // Of the safe cells.
  CellSet covered_;
  // Of the mines.
  CellSet unflagged_;
  // For a zero, the first zero of its opening.
  BySlot<Slot> opening_of_;
  std::priority_queue<Offered> offers_;
};

}  // namespace

int GreedyZini(const CellSet& mines) {
  if (!mines.size().plain()) return 0;
  return ZiniPlayer(mines).CountClicks();
}

}  // namespace noguess

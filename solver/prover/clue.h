#pragma once

#include <algorithm>
#include <compare>
#include <span>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "noguess/solver/facts.h"
#include "noguess/solver/position.h"

// A clue is a list of cells and how many of them are mines. The list may have any length, and its
// cells may lie anywhere.
//
//     a b c d     The 1 is the clue {a, b, c}, with 1 mine.
//     . 1 . e     A zone could be the clue {a, d, e}, with 2.

namespace noguess {

// An open cell's number, or a zone. Numbers come first, row by row.
class ClueId {
 public:
  ClueId() = default;
  ClueId(Slot number) : index_(number.index()) {}  // NOLINT(google-explicit-constructor)
  static ClueId OfZone(int zone) { return Slot(kFirstZone + zone); }

  bool is_zone() const { return index_ >= kFirstZone; }
  Slot slot() const { return Slot(index_); }
  int zone() const { return index_ - kFirstZone; }
  // NOLINTNEXTLINE(modernize-use-nullptr): it misreads the comparison with 0 that this implies.
  friend auto operator<=>(ClueId, ClueId) = default;

 private:
  static constexpr int kFirstZone = 1 << 20;

  int index_ = 0;
};

// What a clue still says: `need` of its undecided cells are mines.
struct Clue {
  int size() const { return static_cast<int>(cells.size()); }
  bool Has(Slot cell) const { return std::ranges::find(cells, cell) != cells.end(); }

  ClueId id;
  int need = 0;
  absl::InlinedVector<Slot, 12> cells;
};

inline CellSet Undecided(const Position& position, const Facts& facts) {
  return ~(position.open() | facts.safe | facts.mines);
}

// The open numbers that touch an undecided cell.
inline CellSet LiveNumbers(const Position& position, const CellSet& undecided) {
  return position.NumbersAmong(Neighbourhood(undecided));
}

std::vector<ClueId> IdsOf(const CellSet& numbers);

// All the clues that a player has. It refers to the position.
class Clues {
 public:
  // NOLINTNEXTLINE(google-explicit-constructor)
  Clues(const Position& position) : position_(&position), zones_(position.zones()) {}

  const Position& position() const { return *position_; }
  std::span<const Zone> zones() const { return zones_; }

  // Those that have any of `cells`, in order.
  std::vector<ClueId> Touching(const CellSet& cells) const;
  // What those still say that have an undecided cell.
  std::vector<Clue> Live(const CellSet& undecided, const CellSet& proven_mines) const;
  // The mine total, as a clue that has every cell and no id.
  Clue Total(const CellSet& undecided, const CellSet& proven_mines) const;
  // Those that share one of its cells with `clue`, which is among them.
  std::vector<ClueId> Meeting(const Clue& clue) const;

  // The count that the player is shown.
  int CountOf(ClueId id) const {
    return id.is_zone() ? zones_[id.zone()].mines : position_->NumberAt(id.slot());
  }
  // Calls `visit` with each of its cells that is in `set`.
  template <typename Visit>
  void ForEachIn(const CellSet& set, ClueId id, Visit visit) const {
    if (!id.is_zone()) return set.ForEachAround(id.slot(), visit);
    for (const Cell cell : zones_[id.zone()].cells) {
      if (set.Contains(cell)) visit(set.SlotOf(cell));
    }
  }
  [[gnu::always_inline]] int CountIn(const CellSet& set, ClueId id) const {
    if (!id.is_zone()) return set.CountAt(id.slot());
    int count = 0;
    ForEachIn(set, id, [&](Slot) { ++count; });
    return count;
  }
  // Into `clue`, whose memory is used again.
  [[gnu::always_inline]] void Read(ClueId id, const CellSet& undecided, const CellSet& proven_mines,
                                   Clue& clue) const {
    clue.id = id;
    clue.need = CountOf(id) - CountIn(proven_mines, id);
    clue.cells.clear();
    ForEachIn(undecided, id, [&](Slot slot) { clue.cells.push_back(slot); });
  }
  Clue At(ClueId id, const CellSet& undecided, const CellSet& proven_mines) const {
    Clue clue;
    Read(id, undecided, proven_mines, clue);
    return clue;
  }

 private:
  const Position* position_;
  std::span<const Zone> zones_;
};

}  // namespace noguess

#include "noguess/solver/prover/map_prover.h"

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
      proven_(all_.slot_end()),
      pairs_(size) {}

void MapProver::PlaySingles(Game& game, CellSet& proven_mines) {
  const Position& position = game.position();
  if (seen_.Empty()) {
    live_.Clear();
    proven_ = BySlot<uint8_t>(all_.slot_end());
  }
  ((undecided_ = all_) -= position.open()) -= proven_mines;
  while (NoticeDecided(position.open())) {
    unpaired_ |= pending_ &= position.open();
    live_ -= pending_;
    safe_.Clear();
    pending_.ForEachSlot(
        [&](Slot number) { ApplySingle(number, position.NumberAt(number), proven_mines); });
    (undecided_ -= safe_) -= proven_mines;
    game.Uncover(safe_);
  }
}

bool MapProver::NoticeDecided(const CellSet& open) {
  const Surroundings& around = all_.size().map->around();
  pending_.Clear();
  uint64_t* const pending = pending_.words();
  uint64_t any = 0;
  for (int word = 0; word < all_.word_count(); ++word) {
    const uint64_t fresh = all_.words()[word] & ~undecided_.words()[word] & ~seen_.words()[word];
    seen_.words()[word] |= fresh;
    any |= fresh;
    for (const int bit : SetBits(fresh)) {
      for (const auto [bits, index] : around.WordsOf(Slot(64 * word + bit))) pending[index] |= bits;
    }
    for (const int bit : SetBits(fresh & ~open.words()[word])) {
      for (const Slot near : around.SlotsOf(Slot(64 * word + bit))) ++proven_[near];
    }
  }
  return any != 0;
}

inline void MapProver::ApplySingle(Slot number, int shown, CellSet& proven_mines) {
  const std::span<const Surroundings::Word> around = all_.size().map->around().WordsOf(number);
  const uint64_t* const undecided = undecided_.words();
  const int need = shown - proven_[number];
  if (need > 0) {
    uint64_t counts = 0;
    for (const auto [bits, index] : around) counts += CountBitsOfEachByte(bits & undecided[index]);
    rests_[number] = {need, SumOfBytes(counts)};
    if (need < rests_[number].cells) return live_.Insert(number);
  }
  uint64_t* const found = (need == 0 ? safe_ : proven_mines).words();
  for (const auto [bits, index] : around) found[index] |= bits & undecided[index];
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
    pairs_.ForEachPartner(number, live_, undecided_, [&](Slot other, int shared) {
      apply(number, other, shared);
      if (!unpaired_.Contains(other)) apply(other, number, shared);
    });
  });
  unpaired_.Clear();
  return !found_mines.Empty() || !found_safe.Empty();
}

}  // namespace noguess

#include "noguess/solver/sieve/map_sieve.h"

#include <algorithm>
#include <utility>

namespace noguess {
namespace {

// A safe cell weighs 1, so one sum counts both kinds.
constexpr int kWeightOfMine = 64;

}  // namespace

MapSieve::MapSieve(const Size& size)
    : all_(CellSet::All(size)),
      seen_mines_(size),
      seen_decided_(size),
      pending_(size),
      unpaired_(size),
      undecided_(size),
      numbers_(size),
      live_(size),
      weights_(all_.slot_end()),
      pairs_(size) {}

void MapSieve::NoticeChanges(const CellSet& mines, const CellSet& decided) {
  const Map& map = *all_.size().map;
  uint64_t* const pending = pending_.words();
  for (int word = 0; word < all_.word_count(); ++word) {
    const uint64_t changed =
        (mines.words()[word] ^ std::exchange(seen_mines_.words()[word], mines.words()[word])) |
        (decided.words()[word] ^ std::exchange(seen_decided_.words()[word], decided.words()[word]));
    for (const int bit : SetBits(changed)) {
      for (const auto [bits, index] : map.WordsAround(Slot(64 * word + bit)))
        pending[index] |= bits;
    }
  }
}

bool MapSieve::ApplySingles(const CellSet& mines, CellSet& decided) {
  NoticeChanges(mines, decided);
  const Map& map = *all_.size().map;
  const uint64_t* const all = all_.words();
  const uint64_t* const mined = mines.words();
  uint64_t* const known = decided.words();
  uint64_t* const pending = pending_.words();
  uint64_t* const live = live_.words();
  bool progress = false;
  for (int word = 0; word < all_.word_count();) {
    unpaired_.words()[word] |= pending[word];
    live[word] &= ~pending[word];
    int next = word + 1;
    for (const int bit : SetBits(std::exchange(pending[word], 0) & known[word] & ~mined[word])) {
      const std::span<const Map::Word> around = map.WordsAround(Slot(64 * word + bit));
      uint64_t safe_left = 0, mines_left = 0;
      for (const auto [bits, index] : around) {
        const uint64_t left = bits & all[index] & ~known[index];
        safe_left |= left & ~mined[index];
        mines_left |= left & mined[index];
      }
      live[word] |= uint64_t{safe_left != 0 && mines_left != 0} << bit;
      if ((safe_left != 0) == (mines_left != 0)) continue;
      progress = true;
      for (const auto [bits, index] : around) {
        const uint64_t left = bits & all[index] & ~known[index];
        known[index] |= left;
        for (const int cell : SetBits(left)) {
          const std::span<const Map::Word> touched = map.WordsAround(Slot(64 * index + cell));
          for (const Map::Word each : touched) pending[each.index] |= each.bits;
          next = std::min(next, touched.front().index);
        }
      }
    }
    word = next;
  }
  seen_decided_ = decided;
  return progress;
}

// Two numbers decide their far sides when one holds no safe cell and the other no mine.
bool MapSieve::FindPairs(const CellSet& mines, const CellSet& decided, CellSet& found) {
  // Single numbers have stopped, so this only brings the live ones up to date.
  ApplySingles(mines, numbers_ = decided);
  (undecided_ = all_) -= decided;
  const auto weigh = [&](Slot cell) { return mines.Contains(cell) ? kWeightOfMine : 1; };
  (unpaired_ &= live_).ForEachSlot([&](Slot number) {
    int& weight = weights_[number] = 0;
    undecided_.ForEachAround(number, [&](Slot cell) { weight += weigh(cell); });
  });
  // What is found may be taken back, so a number that finds any stays unpaired.
  numbers_.Clear();
  unpaired_.ForEachSlot([&](Slot number) {
    pairs_.ForEachPartner(number, live_, undecided_, weigh, [&](Slot other, int shared) {
      const int far = weights_[number] - shared, other_far = weights_[other] - shared;
      const bool far_is_mines = far % kWeightOfMine == 0 && other_far < kWeightOfMine;
      const bool far_is_safe = far < kWeightOfMine && other_far % kWeightOfMine == 0;
      if ((!far_is_mines && !far_is_safe) || far + other_far == 0) return;
      MapPairs::AddFarSide(number, other, undecided_, found);
      MapPairs::AddFarSide(other, number, undecided_, found);
      numbers_.Insert(number);
    });
  });
  unpaired_ = numbers_;
  return !numbers_.Empty();
}

}  // namespace noguess

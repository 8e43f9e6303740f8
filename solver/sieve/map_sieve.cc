#include "noguess/solver/sieve/map_sieve.h"

#include <algorithm>
#include <utility>

namespace noguess {

MapSieve::MapSieve(const Size& size, Trail* trail)
    : all_(CellSet::All(size)),
      around_(SurroundingsOf(size)),
      trail_(trail),
      focus_(all_),
      seen_mines_(size),
      seen_decided_(size),
      pending_(size),
      unpaired_(size),
      live_(size),
      partners_(size),
      covered_safe_(size),
      unproven_mines_(size),
      near_(size) {}

void MapSieve::NoticeChanges(const CellSet& cells, CellSet& seen) {
  uint64_t* const pending = pending_.words();
  const uint64_t* const now = cells.words();
  uint64_t* const before = seen.words();
  for (int word = 0, end = all_.word_count(); word < end; ++word) {
    for (const int bit : SetBits(now[word] ^ std::exchange(before[word], now[word]))) {
      for (const auto [bits, index] : around_.WordsOf(Slot(64 * word + bit)))
        pending[index] |= bits;
    }
  }
}

bool MapSieve::ApplySingles(const CellSet& mines, CellSet& decided) {
  if (!std::exchange(has_seen_, true)) {
    seen_mines_ = mines;
    seen_decided_ = decided;
    pending_ = all_;
    live_.Clear();
  }
  NoticeChanges(mines, seen_mines_);
  for (bool progress = false;; progress = true) {
    NoticeChanges(decided, seen_decided_);
    if (!ApplyPending(mines, decided)) return progress;
  }
}

bool MapSieve::ApplyPending(const CellSet& mines, CellSet& decided) {
  const uint64_t* const focus = focus_.words();
  const uint64_t* const mined = mines.words();
  uint64_t* const known = decided.words();
  uint64_t* const pending = pending_.words();
  uint64_t* const unpaired = unpaired_.words();
  uint64_t* const live = live_.words();
  bool progress = false;
  for (int word = 0, end = all_.word_count(); word < end; ++word) {
    const uint64_t due = pending[word] & focus[word];
    if (due == 0) continue;
    pending[word] ^= due;
    unpaired[word] |= due;
    live[word] &= ~due;
    for (const int bit : SetBits(due & known[word] & ~mined[word])) {
      const Slot number(64 * word + bit);
      uint64_t safe_left = 0, mines_left = 0;
      for (const auto [bits, index] : around_.WordsOf(number)) {
        const uint64_t left = bits & ~known[index];
        safe_left |= left & ~mined[index];
        mines_left |= left & mined[index];
      }
      live[word] |= uint64_t{safe_left != 0 && mines_left != 0} << bit;
      if ((safe_left != 0) == (mines_left != 0)) continue;
      progress = true;
      for (const auto [bits, index] : around_.WordsOf(number)) known[index] |= bits;
      if (trail_ == nullptr) continue;
      for (const Word cells : around_.WordsOf(number)) Record(number, cells, mines_left != 0);
      trail_->EndStep();
    }
  }
  return progress;
}

bool MapSieve::FindPairs(const CellSet& mines, const CellSet& decided, CellSet& found,
                         Wanted wanted) {
  // Single numbers have stopped, so this only brings the live ones up to date.
  ApplySingles(mines, covered_safe_ = decided);
  ((covered_safe_ = all_) -= decided) -= mines;
  (unproven_mines_ = mines) -= decided;
  unpaired_ &= live_;
  // Two unpaired numbers meet once, when the second has its turn.
  ((partners_ = live_) -= focus_) |= live_ - unpaired_;
  uint64_t* const near = near_.words();
  bool any = false;
  for (int word = 0; word < all_.word_count(); ++word) {
    for (const int bit : SetBits(unpaired_.words()[word] & focus_.words()[word])) {
      const Slot number(64 * word + bit);
      for (const auto [bits, index] : around_.WordsOf(number)) near[index] = bits;
      bool finds = FindPairsOf(number, /*gives_mines=*/true, found);
      finds |= FindPairsOf(number, /*gives_mines=*/false, found);
      for (const auto [bits, index] : around_.WordsOf(number)) near[index] = 0;
      if (finds && wanted == Wanted::kSome) return true;
      partners_.Insert(number);
      // What is found may be taken back, so a number that finds any stays unpaired.
      if (!finds) unpaired_.Erase(number);
      any |= finds;
    }
  }
  return any;
}

// Two numbers decide their far sides when one holds no safe cell and the other no mine. So the
// partner touches each of the number's cells that is not of the kind it gives, and any leads to it.
bool MapSieve::FindPairsOf(Slot number, bool gives_mines, CellSet& found) {
  const uint64_t* const near = near_.words();
  const uint64_t* const given = (gives_mines ? unproven_mines_ : covered_safe_).words();
  const uint64_t* const others = (gives_mines ? covered_safe_ : unproven_mines_).words();
  const std::span<const Word> own = around_.WordsOf(number);
  const auto others_in = [&](Word word) { return word.bits & others[word.index]; };
  const Word first = *std::ranges::find_if(own, others_in);
  bool any = false;
  for (const Word partners :
       around_.WordsOf(Slot(64 * first.index + LowestBit(others_in(first))))) {
    for (const int bit : SetBits(partners.bits & partners_.words()[partners.index])) {
      const Slot partner(64 * partners.index + bit);
      uint64_t misfits = 0;
      for (const auto [bits, index] : around_.WordsOf(partner))
        misfits |= bits & given[index] & ~near[index];
      if (misfits != 0) continue;
      for (const Word word : own) misfits |= around_.Beyond(partner, word) & others[word.index];
      if (misfits == 0) any |= TakePair(number, partner, gives_mines, found);
    }
  }
  return any;
}

bool MapSieve::TakePair(Slot number, Slot partner, bool gives_mines, CellSet& found) {
  uint64_t cells = 0, fresh = 0;
  for (const auto& [of, other] : {std::pair(number, partner), std::pair(partner, number)}) {
    for (const Word word : around_.WordsOf(of)) {
      const uint64_t far = around_.Beyond(other, word) & ~seen_decided_.words()[word.index];
      cells |= far;
      fresh |= far & ~found.words()[word.index];
      found.words()[word.index] |= far;
    }
  }
  if (trail_ != nullptr && fresh != 0) {
    // The cells that both touch play no part.
    for (const Word word : around_.WordsOf(number))
      Record(number, {around_.Beyond(partner, word), word.index}, gives_mines);
    for (const Word word : around_.WordsOf(partner))
      Record(partner, {around_.Beyond(number, word), word.index}, !gives_mines);
    trail_->EndStep();
  }
  return cells != 0;
}

void MapSieve::Record(Slot number, Word cells, bool gives_mines) {
  const auto [bits, index] = cells;
  const uint64_t own = uint64_t{index == number.index() / 64} << number.index() % 64;
  const uint64_t gives = bits & ~own & (seen_mines_.words()[index] ^ AllIf(!gives_mines));
  trail_->Add({(bits | own) & ~gives, gives, bits | own, index});
}

}  // namespace noguess

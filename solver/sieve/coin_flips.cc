#include "noguess/solver/sieve/coin_flips.h"

namespace noguess {

CoinFlips::CoinFlips(const Size& size, const Surroundings& around) {
  const auto add_if_twins = [&](Slot mine, Slot safe) {
    Twins twins{mine, safe, {mine, mine, mine}};
    int count = 0;
    for (const auto& [of, other] : {std::pair(mine, safe), std::pair(safe, mine)}) {
      for (const Surroundings::Word word : around.WordsOf(of)) {
        for (const int bit : SetBits(around.Beyond(other, word))) {
          if (Slot(64 * word.index + bit) == of) continue;
          if (count == kMostWitnesses) return;
          twins.witnesses[count++] = Slot(64 * word.index + bit);
        }
      }
    }
    twins_.push_back(twins);
  };
  CellSet::All(size).ForEachSlot([&](Slot mine) {
    firsts_.resize(mine.index() + 1, static_cast<int>(twins_.size()));
    for (const Slot safe : around.SlotsOf(mine)) {
      if (safe != mine) add_if_twins(mine, safe);
    }
  });
  firsts_.push_back(static_cast<int>(twins_.size()));
}

bool CoinFlips::AnyIn(const CellSet& mines, const CellSet& decided) const {
  const uint64_t* const words = mines.words();
  const auto is_mine = [&](Slot slot) {
    const auto index = static_cast<unsigned>(slot.index());
    return words[index / 64] >> index % 64 & 1;
  };
  for (int word = 0; word < mines.word_count(); ++word) {
    for (const int bit : SetBits(words[word])) {
      for (int i = firsts_[64 * word + bit], end = firsts_[64 * word + bit + 1]; i < end; ++i) {
        const auto& [mine, safe, witnesses] = twins_[i];
        uint64_t could_trade = 1 ^ is_mine(safe);
        for (const Slot witness : witnesses) could_trade &= is_mine(witness);
        if (could_trade != 0 && !decided.Contains(mine) && !decided.Contains(safe)) return true;
      }
    }
  }
  return false;
}

}  // namespace noguess

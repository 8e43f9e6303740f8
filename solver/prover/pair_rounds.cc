#include "noguess/solver/prover/pair_rounds.h"

namespace noguess {

void PairRounds::FindChanged(const CellSet& numbers, const CellSet& undecided) {
  near_ = undecided;
  for (int i = 0; i < near_.word_count(); ++i) near_.words()[i] ^= seen_.words()[i];
  near_ |= doubtful_;
  SpreadOnGrid(near_, changed_);
  changed_ &= numbers;
  SpreadOnGrid(changed_, spread_);
  spread_ &= undecided;
  SpreadOnGrid(spread_, near_);
  near_ &= numbers;
}

}  // namespace noguess

#pragma once

#include <vector>

#include "noguess/generator/search/version.h"
#include "noguess/solver/prover/prover.h"

namespace noguess {

// The one way from a layout to a board. It keeps its buffers, so each thread needs its own.
class Signer {
 public:
  explicit Signer(const Order& order);

  // The prover plays the layout. INTERNAL, and no board, unless it finds all that the sieve did.
  absl::StatusOr<Board> SignOff(Layout layout, const Deadline& deadline);

 private:
  // Fills in all that the prover finds.
  absl::Status Prove(Board& board, const Deadline& deadline);

  Order order_;
  const Version& version_;
  Prover prover_;
  std::vector<ScoredStall> stalls_;
};

}  // namespace noguess

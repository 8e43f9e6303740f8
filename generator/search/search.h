#pragma once

#include <functional>
#include <optional>

#include "noguess/generator/order.h"
#include "noguess/generator/search/dealer.h"
#include "noguess/generator/search/version.h"
#include "noguess/solver/sieve/sieve.h"

// The search for a guess-free layout, which every version shares.

namespace noguess {

// Too large to stir thoroughly in a few seconds.
inline bool IsHuge(Size size) { return size.area() > 4096; }

CellSet FixedFrom(const Order& order, Cell start);

// What every method works with while it looks for one board.
struct Search {
  const Order& order;
  const Version& version;
  const Dealer& dealer;
  Sieve& sieve;
  const Deadline& deadline;
  RandomStream random;
  // Layouts tried, over all searches of the generator.
  int64_t& candidates;

  // StartAt sets the next three.
  Cell start;
  // What no method changes: the pocket, and the drawn cells.
  CellSet fixed;
  // The other cells.
  int free_cells = 0;
  void StartAt(Cell cell);

  // The mines that go on the free cells.
  int free_mines() const { return order.mines - order.drawn_mines.count(); }
  // The drawn mines, and `count` more.
  CellSet Deal(int count);

  // Counts a candidate, and now and then looks at the deadline.
  absl::Status Tick() {
    return ++candidates % 16 == 0 || order.size.area() > 2048 ? deadline.Checkpoint()
                                                              : absl::OkStatus();
  }

  struct Grade {
    Level level;
    // How far the layout is from the order's ranges; 0 if it is in them.
    int miss;
  };
  // Nothing if the order's rules do not win `mines`, or if it misses by more than `worst_miss`.
  absl::StatusOr<std::optional<Grade>> Judge(const CellSet& mines, int worst_miss);

  // For the ranges that a later version adds. It takes the sieve's place in Judge, and its miss is
  // added to that of level and 3BV.
  using Grader = std::function<absl::StatusOr<std::optional<Grade>>(
      Search& search, const CellSet& mines, int worst_miss)>;
  const Grader* grader = nullptr;
};

struct Found {
  CellSet mines;
  Method method;
  // The sieve's, for the prover to confirm.
  Level level;
};

// Most guesses are at the rim, and the chance of none falls about as
// exp(-25 * (width + height) * density^4). This is 2^32 / 25 times that exponent's size.
int64_t Unlikeliness(const Search& search);

// Nothing once `limit` candidates have failed.
absl::StatusOr<std::optional<Found>> Reject(Search& search, int64_t limit);

// Whether the layouts that Reject draws from are few enough to list.
bool IsListable(const Search& search);
// For such a search: whether any of them passes.
absl::StatusOr<bool> AnyLayoutPasses(Search& search);

struct MineMove {
  Cell from;
  Cell to;
};
// Any mine and any safe cell that are not fixed. Nothing, and no draw, if either is lacking.
std::optional<MineMove> DrawMove(Search& search, const CellSet& mines);

inline constexpr int kMovesPerMine = 5;
// How many moves stir a layout. A large board gets fewer, as each takes longer.
int StirringMoves(const Search& search, int per_mine);

// Moves the mines of a winning layout until it is in the order's ranges; nothing if that jams.
absl::StatusOr<std::optional<Found>> Steer(Search& search, CellSet mines, Method method,
                                           bool always_stir = false);

// Runs `method` once. If that fails and the order leaves the choice, it changes to the next.
absl::StatusOr<std::optional<CellSet>> TryMethod(Search& search, Method& method);

// Runs the methods that the order calls for. Nothing means that no layout passes.
absl::StatusOr<std::optional<Found>> FindLayout(Search& search);

}  // namespace noguess

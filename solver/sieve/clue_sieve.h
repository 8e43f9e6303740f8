#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "noguess/solver/level.h"
#include "noguess/solver/prover/sum_finder.h"

namespace noguess {

// A layout, and which of its possible clues a player gets.
struct Draft {
  explicit Draft(const Size& size) : mines(size), open(size), hidden(size) {}

  CellSet mines;
  // The start, or the given cells.
  CellSet open;
  CellSet hidden;
  // Of the sieve's list.
  std::bitset<kMostZones> zones;
};

// Finds single clues and sums on a board with ExtraClues, by looking at its mines. It serves one
// size, and each thread needs its own.
//
// It counts each clue's undecided safe cells and mines. A single clue decides once either is 0. A
// sum decides once the supplying side has every safe cell of the needing side, and that has every
// mine of the other. So a cell that is not yet so names the few clues that can come next.
class ClueSieve {
 public:
  // One sum, for a caller that must know how it looks.
  struct Found {
    // The mines that each side still needs.
    int needed = 0;
    int supplied = 0;
    bool cites_zone = false;
    // Whether any of its clues has a proven mine.
    bool reduced = false;
    CellSet cells;
  };
  using Visitor = std::function<void(Found)>;

  explicit ClueSieve(const Size& size);

  // Those that a draft can show. Their counts of mines are not read.
  void SetZones(std::vector<Zone> zones);
  const std::vector<Zone>& zones() const { return zones_; }

  // Takes `cells` as decided, and no others. `draft` must stay as it is until the next call.
  void Begin(const Draft& draft, const CellSet& cells);
  // Takes more. Both calls go on by single clues until those stop.
  void Take(const CellSet& cells);
  // Where no lower level has any: sets `found` to what the smallest sums of `level` decide, and
  // returns how many clues those have; or 0. Unless all that is taken, only Begin may follow.
  int FindSums(Level level, CellSet& found, const Visitor& visit = nullptr);

  const CellSet& decided() const { return decided_; }
  int safe_left() const { return left_[total_].safe; }
  int mines_left() const { return left_[total_].mines; }
  // Those that are shown and have an undecided cell, without the total.
  int CountLiveClues() const;

 private:
  // Numbers go by their slots. The zones follow, and last the total.
  using Id = uint16_t;
  // As bits. An undecided cell is named for the side that must have it if the other does.
  enum Side : uint8_t { kNone = 0, kNeeding = 1, kSupplying = 2 };
  static constexpr Side kMine = kNeeding, kSafe = kSupplying;

  struct Left {
    uint16_t safe = 0;
    uint16_t mines = 0;
  };
  // A list for each id, end to end.
  struct Lists {
    std::span<const Id> operator[](int id) const {
      return {ids.data() + ends[id], ids.data() + ends[id + 1]};
    }
    void Assign(const std::vector<std::vector<Id>>& lists);

    std::vector<int> ends;
    std::vector<Id> ids;
  };

  void Lay(const CellSet& mines);
  void Decide(Id cell);
  void Notice(Id clue);
  void ApplySingles();
  bool IsLive(Id clue) const { return is_shown_[clue] != 0 && left_[clue].mines != 0; }
  void FindSumsOfSize(int size);
  // Adds `clue` to the sum, and goes on from there.
  void Try(Id clue, Side side);
  void Grow();
  void Report();

  std::vector<Zone> zones_;
  Id first_zone_;
  Id total_ = 0;
  Lists cells_of_;
  Lists clues_of_;

  // With no cell decided.
  CellSet laid_;
  std::vector<Left> laid_left_;
  std::vector<Side> laid_cells_;

  const Draft* draft_ = nullptr;
  CellSet decided_;
  std::vector<Left> left_;
  std::vector<Side> cells_;
  std::vector<uint8_t> is_shown_;
  // The clues that have changed since single clues were tried, and since sums of each size were. A
  // clue has a bit for each list that it is on.
  std::array<std::vector<Id>, kLongestSum + 1> changed_;
  std::vector<uint8_t> listed_;

  // The sum that is being tried, and for each cell the sides that have it.
  std::array<std::pair<Id, Side>, kLongestSum> members_{};
  int member_count_ = 0;
  int size_ = 0;
  std::vector<uint8_t> sides_;
  CellSet* found_ = nullptr;
  const Visitor* visit_ = nullptr;
};

}  // namespace noguess

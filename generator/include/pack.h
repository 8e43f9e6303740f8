#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "noguess/generator/generator.h"

namespace noguess {

inline constexpr int kMaxPackBoards = 1'000'000'000;

struct SizeAndMines {
  Size size;
  int mines = 0;
  friend bool operator==(const SizeAndMines&, const SizeAndMines&) = default;
};

// What takes one place of a section. The section's other boards stay as they are.
struct Replacement {
  bool is_drawn() const { return code.empty(); }
  friend bool operator==(const Replacement&, const Replacement&) = default;

  // From 0.
  int at = 0;
  // The share code of a finished board. Without one, the place is drawn again: with the same size,
  // and in a sorted section or on a ramp with the same score.
  std::string code;
  // Each gives another draw.
  std::string seed;
};

struct Section {
  std::string title;
  Order order;
  int count = 0;
  // From easy to hard: in version 1 by level, and from version 2 on by score; then by 3BV.
  bool sorted = false;
  // Spreads the boards evenly over the order's range of difficulty, never falling.
  bool ramp = false;
  // Names the section's seed, in the place of its position. So other sections can come and go.
  std::string id;
  // The boards take these in turn, in the place of the order's own. A start in the centre stays in
  // the centre.
  std::vector<SizeAndMines> sizes;
  // On a ramp: with 5, every fifth board scores a quarter of the range lower. 0 means none.
  int breathers = 0;
  // On a ramp: the last board has the top score and the last size, and the others leave the top
  // quarter of the range to it.
  bool boss = false;
  // In a unique pack, a place that is drawn again gives way to those that are listed before it.
  std::vector<Replacement> replacements;
  // If not, `order` is a stand-in, and each place is replaced by a finished board.
  bool has_order = true;

  // Whether its boards have orders that differ by their place.
  bool varies() const { return ramp || !sizes.empty(); }
  // `order` on each of its sizes.
  std::vector<Order> OrdersBySize() const;
  // The place among those of the size and mine count of `mines`; 0 if none has them.
  int SizeIndexOf(const CellSet& mines) const;
  // For the board at `place`, from 0. The section must pass CheckPack.
  Order OrderAt(int place) const;
  friend bool operator==(const Section&, const Section&) = default;
};

// A run of boards, numbered from 0 through all its sections.
struct Pack {
  std::vector<Section> sections;
  std::string seed;
  // Leaves out a board whose mines are those of an earlier one, turned or mirrored.
  bool unique = false;
  // The ShapeOf layouts that are left out, in rising order.
  std::vector<uint64_t> excluded;

  bool leaves_out() const { return unique || !excluded.empty(); }
  // Whether it must make some boards before it can give the first.
  bool needs_plan() const;
  int64_t board_count() const;
  // By the index of the board that each replaces.
  std::map<int, const Replacement*> ReplacementsByIndex() const;
};

// INVALID_ARGUMENT, naming the section at fault; FAILED_PRECONDITION if counting shows that one has
// no board.
absl::Status CheckPack(const Pack& pack, int max_boards);

// A layout's likeness, which is no Shape of a step. It is equal for layouts that are turns or
// mirrors of each other, and otherwise almost never.
uint64_t ShapeOf(const CellSet& mines);

// How long to wait for boards.
struct Patience {
  Deadline overall;
  Deadline::Clock::duration per_board = Deadline::Clock::duration::max();
};

// Board `index` of a section's own seed. If that varies, it is for the place `index` modulo the
// count.
struct Draw {
  // What a place that is drawn again keeps of its first board.
  struct Kept {
    int size_index = 0;
    // A version with no scores has the level.
    std::optional<int> score;
    std::optional<Level> level;
  };

  int section = 0;
  int index = 0;
  // If this is set, it is the replacement's draw `index`.
  const Replacement* replacement = nullptr;
  Kept kept;
};

// INVALID_ARGUMENT, naming the place, unless each finished board of the pack is guess-free.
absl::Status CheckFinishedBoards(const Pack& pack, const Patience& patience);

// Makes the draws of a pack, which must outlive it. Each thread needs its own.
class PackDrawer {
 public:
  explicit PackDrawer(const Pack& pack) : pack_(&pack) {}
  absl::StatusOr<Board> Make(Draw draw, const Patience& patience);
  // How many layouts the last board took.
  int64_t last_candidates() const { return last_candidates_; }

 private:
  absl::StatusOr<Board> MakeAsOrdered(Draw draw, const Deadline& deadline);
  absl::StatusOr<Board> MakeAgain(Draw draw, const Deadline& deadline);
  // If `order` has too few of the `scores` for a board to be found, it takes the nearest of them.
  absl::StatusOr<Board> MakeNear(const Order& order, Range<int> scores, int index,
                                 const Deadline& deadline);
  // Nothing if there is no board within so many candidates.
  absl::StatusOr<std::optional<Board>> TryOrder(const Order& order, int index,
                                                std::optional<int64_t> most,
                                                const Deadline& deadline);
  absl::Status SetOrder(const Order& order);
  // Of that order.
  absl::StatusOr<Board> Generate(int index, const Deadline& deadline);

  const Pack* pack_;
  // Whose seed `seed_` is, if it is a section's own.
  int section_ = -1;
  std::string seed_;
  Order order_;
  std::optional<Generator> generator_;
  int64_t last_candidates_ = 0;
};

// The first sections of a pack, whose boards are at hand and need not be made.
struct FinishedSections {
  // One of them that lacks some of its own boards, as those were replaced.
  struct Edited {
    std::vector<int> missing_places;
    // If the pack leaves boards out: the ShapeOf each of the others.
    std::vector<uint64_t> shapes;
  };

  int count = 0;
  // For a unique pack: the ShapeOf each of their boards, but for the edited sections.
  std::vector<uint64_t> shapes;
  // By section.
  std::map<int, Edited> edited;
  // By index: the sections' own boards at places that are now replaced.
  std::map<int, Board> replaced;
};

// Which draw each board of a pack is. Packs that sort or leave out boards must look at them
// to know, and keep a few bytes for each; other packs are ready at once.
class PackPlan {
 public:
  // `pack` must pass CheckPack, and outlive the plan.
  explicit PackPlan(const Pack& pack, FinishedSections finished = {});

  bool ready() const { return has_own_boards() && settled_ == edits_.size(); }
  // The boards settled so far.
  int planned() const;
  // Looks at up to `draws` more boards, and shows them to `show` in order, one call at a time.
  // FAILED_PRECONDITION if a unique pack runs out of layouts.
  absl::Status Advance(int draws, int threads, const Patience& patience,
                       const std::function<void(Draw, const Board&)>& show = nullptr);
  // Once ready, and not for a finished section's own board; safe from many threads.
  Draw DrawOf(int board_index) const;

 private:
  struct Kept {
    int rank;
    int index;
  };

  // A replacement that depends on other boards.
  struct Edit {
    int board_index;
    // Of the board that it replaces.
    std::optional<uint64_t> likeness;
  };

  bool has_own_boards() const { return section_ == std::ssize(pack_.sections); }
  bool IsExcluded(uint64_t likeness) const;
  void SkipFinishedSections();
  absl::Status FindMissing(const Patience& patience);
  Draw OwnDrawOf(int board_index) const;
  absl::Status LookAtReplaced(Edit& edit, const Patience& patience);
  absl::Status Settle(const Edit& edit, const Patience& patience);
  // The draws to look at next: never more than could be kept, so that none is made in vain.
  std::vector<int> NextDraws(int most) const;
  absl::Status Consider(int index, uint64_t likeness, int rank);

  const Pack& pack_;
  FinishedSections finished_;
  std::vector<int> section_ends_;
  std::vector<std::vector<Kept>> kept_;
  absl::flat_hash_set<uint64_t> likenesses_;
  int section_ = 0;
  // Whether it is one of `finished_` that must be made again after all.
  bool replans_ = false;
  int next_draw_ = 0;
  // In a section that varies: the further draws for places whose board was left out.
  std::deque<int> second_tries_;
  int repeats_in_a_row_ = 0;

  // Replacements come after all the sections' own boards, so that none of those depends on them.
  std::map<int, Draw> replacements_;
  std::vector<Edit> edits_;
  size_t looked_at_ = 0;
  size_t settled_ = 0;
  // Of the boards that are replaced, which a finished one may bring back.
  absl::flat_hash_set<uint64_t> freed_;
};

}  // namespace noguess

#pragma once

#include <cstdint>
#include <deque>
#include <functional>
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

  // Whether its boards have orders that differ by their place.
  bool varies() const { return ramp || !sizes.empty(); }
  // `order` on each of its sizes.
  std::vector<Order> OrdersBySize() const;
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

  // Whether it must look at all its boards before it can give the first.
  bool needs_plan() const;
  int64_t board_count() const;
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
  int section = 0;
  int index = 0;
};

// Makes the draws of a pack, which must outlive it. Each thread needs its own.
class PackDrawer {
 public:
  explicit PackDrawer(const Pack& pack) : pack_(&pack) {}
  absl::StatusOr<Board> Make(Draw draw, const Patience& patience);
  // How many layouts the last board took.
  int64_t last_candidates() const { return last_candidates_; }

 private:
  const Pack* pack_;
  int section_ = -1;
  Order order_;
  std::string seed_;
  std::optional<Generator> generator_;
  int64_t last_candidates_ = 0;
};

// The first sections of a pack, whose boards are at hand and need not be made.
struct FinishedSections {
  int count = 0;
  // For a unique pack: the ShapeOf each of their boards.
  std::vector<uint64_t> shapes;
};

// Which draw each board of a pack is. Packs that sort or leave out boards must look at them
// to know, and keep a few bytes for each; other packs are ready at once.
class PackPlan {
 public:
  // `pack` must pass CheckPack, and outlive the plan.
  explicit PackPlan(const Pack& pack, const FinishedSections& finished = {});

  bool ready() const { return section_ == std::ssize(pack_.sections); }
  // The boards settled so far.
  int planned() const;
  // Looks at up to `draws` more boards, and shows them to `show` in order, one call at a time.
  // FAILED_PRECONDITION if a unique pack runs out of layouts.
  absl::Status Advance(int draws, int threads, const Patience& patience,
                       const std::function<void(Draw, const Board&)>& show = nullptr);
  // Once ready, and not for a board of the finished sections; safe from many threads.
  Draw DrawOf(int board_index) const;

 private:
  struct Kept {
    int rank;
    int index;
  };

  void SkipFinishedSections();
  // The draws to look at next: never more than could be kept, so that none is made in vain.
  std::vector<int> NextDraws(int most) const;
  absl::Status Consider(int index, uint64_t likeness, int rank);

  const Pack& pack_;
  std::vector<int> section_ends_;
  std::vector<std::vector<Kept>> kept_;
  absl::flat_hash_set<uint64_t> likenesses_;
  int section_ = 0;
  int next_draw_ = 0;
  // In a section that varies: the further draws for places whose board was left out.
  std::deque<int> second_tries_;
  int repeats_in_a_row_ = 0;
};

}  // namespace noguess

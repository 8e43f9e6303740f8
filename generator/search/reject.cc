// Rejection, and the lists that show when it could never end.

#include <algorithm>

#include "noguess/generator/search/search.h"
#include "noguess/solver/status/status_macros.h"

namespace noguess {
namespace {

constexpr int64_t kMostListedLayouts = 1 << 20;
constexpr int64_t kMostListedCells = 1 << 26;

// On a board two cells wide no number tells the two cells of a rung apart, so a guess-free layout
// has both or neither. And no number sees past a mined rung, so with three or more of them only
// the total can help: they must be packed against the ends.
class Ladder {
 public:
  explicit Ladder(const Search& search)
      : size_(search.order.size), mined_(search.order.mines / 2) {}

  // Layouts are numbered from 0 to count() - 1, some of them in vain.
  int count() const {
    return mined_ == 0   ? 1
           : mined_ == 1 ? length()
           : mined_ == 2 ? length() * length()
                         : mined_ + 1;
  }

  CellSet MinesOf(int number) const {
    CellSet mines(size_);
    for (int i = 0; i < mined_; ++i) {
      const int packed = i < number ? i : length() - mined_ + i;
      const int rung = mined_ > 2 ? packed : i == 0 ? number % length() : number / length();
      for (int side = 0; side < 2; ++side)
        mines.Insert(size_.height == 2 ? Cell{rung, side} : Cell{side, rung});
    }
    return mines;
  }

 private:
  int length() const { return size_.area() / 2; }

  Size size_;
  int mined_;
};

absl::StatusOr<std::optional<Search::Grade>> JudgeLadder(Search& search, const CellSet& mines) {
  const bool keeps_fixed =
      (mines & search.fixed) == CellSet(mines.size(), search.order.drawn_mines);
  if (mines.Count() != search.order.mines || !keeps_fixed) return std::nullopt;
  return search.Judge(mines, 0);
}

}  // namespace

absl::StatusOr<std::optional<Found>> Reject(Search& search, int64_t limit) {
  const bool two_wide = search.order.size.two_wide();
  const Ladder ladder(search);
  for (int64_t tried = 0; tried < limit; ++tried) {
    CellSet mines = two_wide ? ladder.MinesOf(search.random.Below(ladder.count()))
                             : search.Deal(search.free_mines());
    NOGUESS_ASSIGN(const auto grade,
                   two_wide ? JudgeLadder(search, mines) : search.Judge(mines, 0));
    if (grade) return Found{std::move(mines), Method::kReject, grade->level};
  }
  return std::nullopt;
}

bool IsListable(const Search& search) {
  if (search.order.size.two_wide()) return true;
  const int cells = search.free_cells;
  const int fewer = std::min(search.free_mines(), cells - search.free_mines());
  // 32 choose 8 is too many already, and most orders end here without a division.
  if (cells >= 32 && fewer >= 8) return false;
  const int64_t most = std::min(kMostListedLayouts, kMostListedCells / search.order.size.area());
  int64_t layouts = 1;
  for (int i = 0; i < fewer && layouts <= most; ++i) layouts = layouts * (cells - i) / (i + 1);
  return layouts <= most;
}

absl::StatusOr<bool> AnyLayoutPasses(Search& search) {
  if (search.order.size.two_wide()) {
    const Ladder ladder(search);
    for (int number = 0; search.order.mines % 2 == 0 && number < ladder.count(); ++number) {
      NOGUESS_ASSIGN(const auto grade, JudgeLadder(search, ladder.MinesOf(number)));
      if (grade) return true;
    }
    return false;
  }
  const std::vector<Slot> slots = (~search.fixed).Slots();
  std::vector<uint8_t> mined(slots.size());
  std::fill_n(mined.begin(), search.free_mines(), 1);
  do {
    CellSet mines(search.order.size, search.order.drawn_mines);
    for (size_t i = 0; i < slots.size(); ++i) {
      if (mined[i] != 0) mines.Insert(slots[i]);
    }
    NOGUESS_ASSIGN(const auto grade, search.Judge(mines, 0));
    if (grade) return true;
  } while (std::prev_permutation(mined.begin(), mined.end()));
  return false;
}

}  // namespace noguess

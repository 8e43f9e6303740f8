#include "noguess/generator/order.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "noguess/generator/syllabus.h"
#include "noguess/solver/reason.h"
#include "noguess/solver/status_macros.h"

namespace noguess {
namespace {

absl::Status CheckMines(const Order& order) {
  const bool relocation = order.method == Method::kRelocation;
  const int most = order.size.area() -
                   (relocation ? 1 : PocketArea(order.size, order.start.value_or(Cell{0, 0})));
  if (order.mines < 0) {
    return Invalid("mine_count", order.mines, " is negative; it goes from 0 to ", most);
  }
  if (order.mines <= most) return absl::OkStatus();
  return Invalid("mine_count", Reason::kTooManyMines, order.mines,
                 order.mines == 1 ? " mine does" : " mines do", " not fit on ",
                 SizeName(order.size), " with a safe start ",
                 order.start ? "at " + CellName(*order.start) : "anywhere", "; the most is ", most);
}

absl::Status CheckRanges(const Order& order) {
  if (order.classic() && (order.levels != kAnyLevel || order.three_bv != kAnyThreeBv)) {
    return absl::InvalidArgumentError(
        "level, three_bv: classic boards are unfiltered, so they take no ranges");
  }
  if (order.levels.min > order.levels.max) {
    return Invalid("level", LevelName(order.levels.min), "..", LevelName(order.levels.max),
                   " is empty; the order is single, pair, chain, count");
  }
  const int safe_cells = order.size.area() - order.mines;
  const auto [least, most] = order.three_bv;
  if (least < 0 || least > safe_cells || most < std::max(least, 1)) {
    return Invalid("three_bv", "no board is in ", least, "..",
                   most == kAnyThreeBv.max ? "" : absl::StrCat(most),
                   "; here 3BV is at least 1 and at most the ", safe_cells, " safe cells");
  }
  return absl::OkStatus();
}

absl::Status CheckGrading(const Order& order) {
  if (!order.graded()) return absl::OkStatus();
  if (order.classic()) {
    return Invalid(
        "difficulty",
        "classic boards are unfiltered, so they take no difficulty, stalls, opening, pace or "
        "patterns");
  }
  if (order.generator_version < order.lowest_version()) {
    return Invalid("generator_version",
                   order.lowest_version() == 2
                       ? "difficulty, stalls, opening, pattern and the evil preset need version 2"
                       : "easy_run, warm_up, peak, known, and lessons in overlap, reduced, hole, "
                         "triangle or corner need version 3");
  }
  for (const auto& [name, range] : {std::pair{"difficulty", order.difficulty},
                                    {"pair_stalls", order.pair_stalls},
                                    {"chain_stalls", order.chain_stalls},
                                    {"count_stalls", order.count_stalls},
                                    {"deep_stalls", order.deep_stalls}}) {
    if (range.min >= 0 && range.min <= range.max) continue;
    return Invalid(name, range.min, "..",
                   range.max == kAnyAmount.max ? "" : absl::StrCat(range.max),
                   " is no range; give the lower end first, from 0 on");
  }
  for (const auto& [name, range] : {std::pair{"opening", order.opening},
                                    {"easy_run", order.easy_run},
                                    {"warm_up", order.warm_up},
                                    {"peak", order.peak}}) {
    const int least = range.min.millionths;
    if (least < 0 || least > range.max.millionths || range.max.millionths > 1'000'000)
      return Invalid(name, "give the lower end first, from 0% to 100%");
  }
  if (order.pattern && std::ranges::count(kAllLessonPatterns, order.pattern) == 0)
    return Invalid("pattern", "a lesson teaches ", ListPatterns(kAllLessonPatterns));
  Patterns knowable;
  for (const Pattern pattern : kKnowablePatterns) knowable.Add(pattern);
  if (order.known && !knowable.HasAll(*order.known))
    return Invalid("known", "each is one of ", ListPatterns(kKnowablePatterns));
  return absl::OkStatus();
}

}  // namespace

bool Order::graded() const { return lowest_version() > 1; }

int Order::lowest_version() const {
  const bool is_new_lesson = pattern && std::ranges::count(kLessonPatterns, pattern) == 0;
  if (is_new_lesson || known || easy_run != kAnyShare || warm_up != kAnyShare || peak != kAnyShare)
    return 3;
  const std::array ranges = {difficulty, pair_stalls, chain_stalls, count_stalls, deep_stalls};
  const bool ranged = std::ranges::count(ranges, kAnyAmount) < std::ssize(ranges);
  return ranged || pattern || opening != kAnyShare ? 2 : 1;
}

Range<int> Order::CellsOf(Range<Share> shares) const {
  const int64_t safe = size.area() - mines;
  const auto within = [&](int slack) {
    return Range<int>{
        static_cast<int>(((shares.min.millionths - slack) * safe + 999'999) / 1'000'000),
        static_cast<int>((shares.max.millionths + slack) * safe / 1'000'000)};
  };
  // A board's own share, ordered again, has been rounded on the way.
  const Range<int> exact = within(0);
  return exact.min <= exact.max ? exact : within(1);
}

absl::Status CheckOrder(const Order& order) {
  if (order.generator_version < 1 || order.generator_version > kNewestGeneratorVersion) {
    return Invalid("generator_version", "there is no version ", order.generator_version,
                   "; the newest is ", kNewestGeneratorVersion);
  }
  NOGUESS_TRY(CheckSize(order.size));
  if (order.start)
    NOGUESS_TRY(CheckCell(order.classic() ? "click" : "start", order.size, *order.start));
  NOGUESS_TRY(CheckMines(order));
  const bool changes_single_mines = order.method == Method::kStir ||
                                    order.method == Method::kCarve ||
                                    order.method == Method::kRepair;
  if (changes_single_mines && order.size.two_wide()) {
    return Invalid("method", MethodName(order.method),
                   " cannot make boards two cells wide; use auto or reject");
  }
  NOGUESS_TRY(CheckRanges(order));
  return CheckGrading(order);
}

absl::Status CheckSeed(std::string_view seed, int max_bytes) {
  if (std::ssize(seed) <= max_bytes) return absl::OkStatus();
  return Invalid("seed", Reason::kTooLong, seed.size(), " bytes are too many; the limit is ",
                 max_bytes);
}

}  // namespace noguess

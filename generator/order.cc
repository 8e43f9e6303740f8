#include "noguess/generator/order.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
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
    return Invalid("difficulty",
                   "classic boards are unfiltered, so they take no difficulty, stalls, opening or "
                   "pattern");
  }
  if (order.generator_version < 2) {
    return Invalid("generator_version",
                   "difficulty, stalls, opening, pattern and the evil preset need version "
                   "2");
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
  const auto [least, most] = order.opening;
  if (least.millionths < 0 || least.millionths > most.millionths || most.millionths > 1'000'000)
    return Invalid("opening", "give the lower end first, from 0% to 100%");
  if (order.pattern &&
      std::count(kLessonPatterns.begin(), kLessonPatterns.end(), order.pattern) == 0) {
    return Invalid("pattern",
                   "a lesson teaches 1-1, 1-2, 1-2-1, 1-2-2-1, subset, chain or mine-count");
  }
  return absl::OkStatus();
}

}  // namespace

bool Order::graded() const {
  const std::array ranges = {difficulty, pair_stalls, chain_stalls, count_stalls, deep_stalls};
  return pattern || opening != kAnyOpening ||
         std::count(ranges.begin(), ranges.end(), kAnyAmount) < std::ssize(ranges);
}

Range<int> Order::opened_cells() const {
  const int64_t safe = size.area() - mines;
  return {static_cast<int>((opening.min.millionths * safe + 999'999) / 1'000'000),
          static_cast<int>(opening.max.millionths * safe / 1'000'000)};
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

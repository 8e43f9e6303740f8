#include "noguess/generator/grading/misses.h"

#include <algorithm>
#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "noguess/solver/status/reason.h"

namespace noguess::version3 {
namespace {

struct FieldFacts {
  const char* name;
  // What a unit of it counts, in cells.
  int weight;
  const char* if_too_low;
  const char* if_too_high;
};

constexpr std::array<FieldFacts, Misses::kFieldCount> kFields = {{
    {"level", 12, "too low a level", ""},
    {"three_bv", 2, "too low a 3BV", "too high a 3BV"},
    {"difficulty", 2, "too low a score", "too high a score"},
    {"pair_stalls", 4, "too few pair stalls", "too many pair stalls"},
    {"chain_stalls", 12, "too few chain stalls", "too many chain stalls"},
    {"count_stalls", 12, "too few count stalls", "too many count stalls"},
    {"deep_stalls", 12, "too few deep stalls", "too many deep stalls"},
    {"opening", 1, "too small an opening", "too large an opening"},
    {"easy_run", 1, "too short an easy run", "too long an easy run"},
    {"warm_up", 1, "too short a warm-up", "too long a warm-up"},
    {"peak", 1, "too early a peak", "too late a peak"},
    {"known", 3, "", ""},
    {"pattern", 3, "", ""},
}};

constexpr int kCellsForEachCost = 4;
// So that the sum of all fields fits an int.
constexpr int64_t kLargestMiss = 1 << 26;

}  // namespace

void Misses::Change(Field field, int64_t excess) {
  const auto miss =
      static_cast<int>(std::clamp(excess * kFields[field].weight, -kLargestMiss, kLargestMiss));
  total_ += std::abs(miss) - std::abs(by_field_[field]);
  by_field_[field] = miss;
}

void Misses::HoldPeak(std::span<const ScoredStall> stalls, Range<int> cells) {
  const auto peak = std::ranges::max_element(stalls, {}, &ScoredStall::cost);
  if (peak == stalls.end()) return Hold(kPeak, 0, cells);
  // Any stall can become the peak, by moving into the range and by costing more than it does.
  int least = std::numeric_limits<int>::max();
  for (auto stall = stalls.begin(); stall != stalls.end(); ++stall) {
    const int away = std::max({cells.min - stall->open_cells, stall->open_cells - cells.max, 0});
    least = std::min(
        least, away + kCellsForEachCost * (peak->cost - stall->cost + (stall > peak ? 1 : 0)));
  }
  Set(kPeak, peak->open_cells < cells.min ? -least : least);
}

absl::Status Misses::Advise(const absl::Status& error, const Order& order) const {
  const auto* worst =
      std::ranges::max_element(by_field_, {}, [](int miss) { return std::abs(miss); });
  auto field = static_cast<Field>(worst - by_field_.begin());
  if (field == kKnown && !order.known) field = kLesson;
  const char* name = kFields[field].name;
  const std::string advice =
      field == kKnown ? "needed a pattern that is not known, so add patterns to known"
      : field == kLesson
          ? absl::StrCat("was no lesson in that pattern, so ",
                         order.start ? "take a random start, " : "",
                         "allow other patterns with known, or take about a fifth mines")
      : *worst < 0
          ? absl::StrCat("had ", kFields[field].if_too_low, ", so lower the lower end of ", name)
          : absl::StrCat("had ", kFields[field].if_too_high, ", so raise the upper end of ", name);
  return Blaming(name, Reworded(error, "the nearest board " + advice));
}

}  // namespace noguess::version3

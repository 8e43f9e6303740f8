#include "noguess/generator/grading/misses.h"

#include <algorithm>
#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "noguess/solver/status/reason.h"

namespace noguess {
namespace {

struct FieldFacts {
  const char* name;
  // What a unit of it counts, in cells.
  int weight;
  const char* if_too_low;
  const char* if_too_high;
};

constexpr auto kFields = [] {
  std::array<FieldFacts, Misses::kFieldCount> fields{};
  std::ranges::transform(kFigures, fields.begin(), [](const Figure& figure) {
    return FieldFacts{figure.ordered.plain, figure.weight, figure.too_low, figure.too_high};
  });
  fields[Misses::kLevel] = {"level", 12, "too low a level", ""};
  fields[Misses::kThreeBv] = {"three_bv", 2, "too low a 3BV", "too high a 3BV"};
  fields[Misses::kKnown] = {"known", 3, "", ""};
  fields[Misses::kLesson] = {"pattern", 3, "", ""};
  return fields;
}();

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
  if (peak == stalls.end()) return Hold(Figure::kPeak, 0, cells);
  // Any stall can become the peak, by moving into the range and by costing more than it does.
  int least = std::numeric_limits<int>::max();
  for (auto stall = stalls.begin(); stall != stalls.end(); ++stall) {
    const int away = std::max({cells.min - stall->open_cells, stall->open_cells - cells.max, 0});
    least = std::min(
        least, away + kCellsForEachCost * (peak->cost - stall->cost + (stall > peak ? 1 : 0)));
  }
  Set(Figure::kPeak, peak->open_cells < cells.min ? -least : least);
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

}  // namespace noguess
